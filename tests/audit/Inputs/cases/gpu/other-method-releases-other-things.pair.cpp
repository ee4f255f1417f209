// Fault: a back buffer is kept over a resize, and the only other method
// releases something else.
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

class Window {
  ComPtr<IDXGISwapChain> chain;
  ComPtr<ID3D12Resource> buffer;
  ComPtr<IDXGIOutput> output;

public:
  Window(IDXGIFactory *factory, ID3D12CommandQueue *queue,
         DXGI_SWAP_CHAIN_DESC desc) {
    Must(factory->CreateSwapChain(queue, &desc, &chain));
    Must(chain->GetBuffer(0, IID_PPV_ARGS(&buffer)));
  }
  void OnDisplayChange(int width) {
    if (GetSystemMetrics(width) > 0)
      output.Reset();
    buffer.Reset(); // NEEDED
  }
  void OnSize() { // WRONG
    Must(chain->ResizeBuffers(0, 0, 0, DXGI_FORMAT_UNKNOWN, 0)); // WRONG
  } // BUG(buffer) // WRONG
  void OnSize() { Must(chain->ResizeBuffers(0, 0, 0, DXGI_FORMAT_UNKNOWN, 0)); } // NEEDED
};
