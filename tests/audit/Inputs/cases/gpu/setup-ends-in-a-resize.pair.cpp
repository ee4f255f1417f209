// Fault: a class whose setup resizes is destroyed without a wait.
#include <d3d12.h>
#include <dxgi1_6.h>
#include <stdlib.h>
#include <windows.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
inline void Must(HRESULT hr) {
  if (FAILED(hr))
    abort();
}

class App {
  ComPtr<ID3D12CommandQueue> queue;
  ComPtr<ID3D12CommandAllocator> allocator;
  ComPtr<ID3D12GraphicsCommandList> list;
  ComPtr<ID3D12Fence> fence;
  UINT64 last = 0;
  ComPtr<IDXGISwapChain> chain;
  ComPtr<ID3D12Resource> buffer;
  void Flush() { fence->SetEventOnCompletion(last, nullptr); }

public:
  void Init(ID3D12Device *device, IDXGIFactory *factory,
            DXGI_SWAP_CHAIN_DESC window) {
    D3D12_COMMAND_QUEUE_DESC desc{};
    Must(device->CreateCommandQueue(&desc, IID_PPV_ARGS(&queue)));
    Must(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
    Must(device->CreateCommandAllocator(desc.Type, IID_PPV_ARGS(&allocator)));
    Must(device->CreateCommandList(0, desc.Type, allocator.Get(), nullptr,
                                   IID_PPV_ARGS(&list)));
    Must(list->Close());
    Must(factory->CreateSwapChain(queue.Get(), &window, &chain));
    OnResize();
  }
  void OnResize() {
    Flush();
    buffer.Reset();
    Must(chain->ResizeBuffers(2, 0, 0, DXGI_FORMAT_UNKNOWN, 0));
    Must(chain->GetBuffer(0, IID_PPV_ARGS(&buffer)));
  }
  void Draw() {
    Flush();
    Must(allocator->Reset());
    Must(list->Reset(allocator.Get(), nullptr));
    Must(list->Close());
    ID3D12CommandList *one = list.Get();
    queue->ExecuteCommandLists(1, &one);
    queue->Signal(fence.Get(), ++last);
  }
  ~App() { Flush(); } // NEEDED
}; // BUG(allocator)
