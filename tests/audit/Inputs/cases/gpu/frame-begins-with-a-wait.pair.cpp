// Fault: only the start of a frame waits, and the destructor does not.
#include <d3d12.h>
#include <dxgi1_6.h>
#include <memory>
#include <stdlib.h>
#include <wrl/client.h>
#include <wrl/wrappers/corewrappers.h>
using Microsoft::WRL::ComPtr;
inline void Must(HRESULT hr) {
  if (FAILED(hr))
    abort();
}

class App {
  ComPtr<ID3D12CommandQueue> queue;
  ComPtr<ID3D12Fence> fence;
  ComPtr<ID3D12CommandAllocator> allocator;
  ComPtr<ID3D12GraphicsCommandList> list;
  UINT64 last = 0;

public:
  explicit App(ID3D12Device *device) {
    D3D12_COMMAND_QUEUE_DESC kind = {};
    Must(device->CreateCommandQueue(&kind, IID_PPV_ARGS(&queue)));
    Must(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
    Must(device->CreateCommandAllocator(kind.Type, IID_PPV_ARGS(&allocator)));
    Must(device->CreateCommandList(0, kind.Type, allocator.Get(), nullptr,
                                   IID_PPV_ARGS(&list)));
    Must(list->Close());
  }
  void Begin() {
    Must(fence->SetEventOnCompletion(last, nullptr));
    Must(allocator->Reset());
    Must(list->Reset(allocator.Get(), nullptr));
  }
  void End() {
    Must(list->Close());
    ID3D12CommandList *one = list.Get();
    queue->ExecuteCommandLists(1, &one);
    Must(queue->Signal(fence.Get(), ++last));
  }
  ~App() { fence->SetEventOnCompletion(last, nullptr); } // NEEDED
  // BUG(allocator)
};
