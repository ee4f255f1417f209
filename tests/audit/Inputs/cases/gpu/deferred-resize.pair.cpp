// Fault: a resize that a flag puts off to the next frame has no wait.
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
  ComPtr<ID3D12Device> dev;
  ComPtr<ID3D12CommandQueue> q;
  ComPtr<ID3D12Fence> fence;
  IDXGISwapChain *sc;
  UINT64 last = 0;
  bool wanted = false;

public:
  App(ID3D12Device *d, IDXGISwapChain *s) : sc(s) {
    dev = d;
    D3D12_COMMAND_QUEUE_DESC qd{};
    Must(d->CreateCommandQueue(&qd, IID_PPV_ARGS(&q)));
    Must(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
  }
  void OnSize() { wanted = true; }
  void Render(ID3D12GraphicsCommandList *l, ID3D12Resource *src) {
    if (wanted) {
      Must(sc->ResizeBuffers(2, 0, 0, DXGI_FORMAT_UNKNOWN, // WRONG
                             0)); // BUG(sc|ResizeBuffers|resized) // WRONG
      fence->SetEventOnCompletion(last, nullptr); // NEEDED
      Must(sc->ResizeBuffers(2, 0, 0, DXGI_FORMAT_UNKNOWN, 0)); // NEEDED
      wanted = false;
    }
    ComPtr<ID3D12Resource> rt;
    Must(sc->GetBuffer(0, IID_PPV_ARGS(&rt)));
    l->CopyResource(rt.Get(), src);
    {
      Must(l->Close());
      ID3D12CommandList *one = l;
      q->ExecuteCommandLists(1, &one);
    }
    q->Signal(fence.Get(), ++last);
  }
  ~App() { fence->SetEventOnCompletion(last, nullptr); }
};
