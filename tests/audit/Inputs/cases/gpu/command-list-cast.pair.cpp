// An allocator is reset with no wait; the list is submitted through d3dx12's
// CommandListCast.
#include <cstdlib>
#include <cstring>
#include <d3d12.h>
#include <d3dx12.h>
#include <dxgi1_6.h>
#include <utility>
#include <windows.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
static void Check(HRESULT hr) {
  if (FAILED(hr))
    std::abort();
}
constexpr auto DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
struct Queue {
  ComPtr<ID3D12CommandQueue> queue;
  ComPtr<ID3D12Fence> fence;
  UINT64 last = 0;
  explicit Queue(ID3D12Device *device, D3D12_COMMAND_LIST_TYPE type = DIRECT) {
    const D3D12_COMMAND_QUEUE_DESC desc = {type};
    Check(device->CreateCommandQueue(&desc, IID_PPV_ARGS(&queue)));
    Check(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
  }
  UINT64 Signal() {
    Check(queue->Signal(fence.Get(), ++last));
    return last;
  }
  UINT64 Submit(ID3D12GraphicsCommandList *list) {
    Check(list->Close());
    ID3D12CommandList *lists[] = {list};
    queue->ExecuteCommandLists(1, lists);
    return Signal();
  }
  UINT64 Completed() { return fence->GetCompletedValue(); }
  void Wait(UINT64 value) {
    if (Completed() < value)
      Check(fence->SetEventOnCompletion(value, nullptr));
  }
  void Flush() { Wait(Signal()); }
};
struct Commands {
  ComPtr<ID3D12CommandAllocator> allocator;
  ComPtr<ID3D12GraphicsCommandList> list;
  explicit Commands(ID3D12Device *device,
                    D3D12_COMMAND_LIST_TYPE type = DIRECT) {
    Check(device->CreateCommandAllocator(type, IID_PPV_ARGS(&allocator)));
    Check(device->CreateCommandList(0, type, allocator.Get(), nullptr,
                                    IID_PPV_ARGS(&list)));
  }
};
void Run(ID3D12Device *d, ID3D12Resource *a, ID3D12Resource *b) {
  Queue q(d);
  Commands c(d);
  c.list->CopyResource(a, b);
  Check(c.list->Close());
  q.queue->ExecuteCommandLists(1, CommandListCast(c.list.GetAddressOf()));
  q.Flush(); // NEEDED

  Check(c.allocator->Reset()); // BUG(allocator)
  q.Flush();
}
