// Each frame resets its allocator without waiting for the fence value of the frame that last used it.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
#include <cstdlib>
using Microsoft::WRL::ComPtr;

static void Check(HRESULT hr) { if (FAILED(hr)) std::abort(); }

struct Frame {
  ComPtr<ID3D12CommandAllocator> allocator;
  UINT64 fenceValue = 0;
};

void Animate(ID3D12Device4 *device, ID3D12CommandQueue *queue, D3D12_CPU_DESCRIPTOR_HANDLE target) {
  Frame ring[2];
  for (Frame &frame : ring)
    Check(device->CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT, IID_PPV_ARGS(&frame.allocator)));
  ComPtr<ID3D12GraphicsCommandList> list;
  Check(device->CreateCommandList1(0, D3D12_COMMAND_LIST_TYPE_DIRECT, D3D12_COMMAND_LIST_FLAG_NONE, IID_PPV_ARGS(&list)));
  ComPtr<ID3D12Fence> fence;
  Check(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));

  UINT64 submitted = 0;
  while (submitted < 600) {
    Frame &frame = ring[submitted % 2];
    if (fence->GetCompletedValue() < frame.fenceValue) // NEEDED
      Check(fence->SetEventOnCompletion(frame.fenceValue, nullptr)); // NEEDED
    Check(frame.allocator->Reset()); // BUG(allocator)
    Check(list->Reset(frame.allocator.Get(), nullptr));
    const float color[4] = {submitted / 600.0f, 0, 0, 1};
    list->ClearRenderTargetView(target, color, 0, nullptr);
    Check(list->Close());
    ID3D12CommandList *lists[] = {list.Get()};
    queue->ExecuteCommandLists(1, lists);
    frame.fenceValue = ++submitted;
    Check(queue->Signal(fence.Get(), submitted));
  }
  Check(fence->SetEventOnCompletion(submitted, nullptr));
}
