// The frame loop resets the list but never its allocator, whose memory grows with every frame.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
#include <cstdlib>
using Microsoft::WRL::ComPtr;

static void Check(HRESULT hr) { if (FAILED(hr)) std::abort(); }

void RunUntilQuit(ID3D12Device4 *device, ID3D12CommandQueue *queue, D3D12_CPU_DESCRIPTOR_HANDLE target, const float color[4]) {
  ComPtr<ID3D12CommandAllocator> allocator;
  ComPtr<ID3D12GraphicsCommandList> list;
  ComPtr<ID3D12Fence> fence;
  Check(device->CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT, IID_PPV_ARGS(&allocator)));
  Check(device->CreateCommandList1(0, D3D12_COMMAND_LIST_TYPE_DIRECT, D3D12_COMMAND_LIST_FLAG_NONE, IID_PPV_ARGS(&list)));
  Check(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));

  for (UINT64 frame = 1; !GetAsyncKeyState(VK_ESCAPE); ++frame) {
    Check(allocator->Reset()); // NEEDED
    Check(list->Reset(allocator.Get(), nullptr)); // BUG(allocator)
    list->ClearRenderTargetView(target, color, 0, nullptr);
    Check(list->Close());
    ID3D12CommandList *lists[] = {list.Get()};
    queue->ExecuteCommandLists(1, lists);
    Check(queue->Signal(fence.Get(), frame));
    Check(fence->SetEventOnCompletion(frame, nullptr));
  }
}
