// Fault: a buffer that is still drawn to was not let go by an unseen call.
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

void Announce(ID3D12Resource *buffer);

class Output {
  ComPtr<ID3D12CommandQueue> queue;
  ComPtr<ID3D12Fence> fence;
  ComPtr<IDXGISwapChain1> chain;
  ComPtr<ID3D12Resource> buffer;
  UINT64 last = 0;

public:
  Output(ID3D12Device *device, IDXGIFactory2 *factory, HWND window) {
    D3D12_COMMAND_QUEUE_DESC kind = {};
    Must(device->CreateCommandQueue(&kind, IID_PPV_ARGS(&queue)));
    Must(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
    DXGI_SWAP_CHAIN_DESC1 desc = {};
    Must(factory->CreateSwapChainForHwnd(queue.Get(), window, &desc, nullptr,
                                         nullptr, &chain));
    Must(chain->GetBuffer(0, IID_PPV_ARGS(&buffer)));
    Announce(buffer.Get());
  }
  void Draw(ID3D12GraphicsCommandList *list) {
    list->DiscardResource(buffer.Get(), nullptr);
    Must(list->Close());
    ID3D12CommandList *one = list;
    queue->ExecuteCommandLists(1, &one);
    Must(queue->Signal(fence.Get(), ++last));
  }
  void Resize() {
    Must(fence->SetEventOnCompletion(last, nullptr));
    buffer.Reset(); // NEEDED
    // BUG(buffer)
    Must(chain->ResizeBuffers(0, 0, 0, DXGI_FORMAT_UNKNOWN, 0));
    Must(chain->GetBuffer(0, IID_PPV_ARGS(&buffer)));
  }
  ~Output() { fence->SetEventOnCompletion(last, nullptr); }
};
