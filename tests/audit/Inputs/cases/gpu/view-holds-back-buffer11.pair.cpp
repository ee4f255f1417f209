// Fault: a Direct3D 11 view of the back buffer is kept over a resize.
#include <d3d11.h>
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
  ComPtr<ID3D11Device> device;
  ComPtr<IDXGISwapChain> chain;
  ComPtr<ID3D11RenderTargetView> target;
  void MakeTarget() {
    ComPtr<ID3D11Texture2D> buffer;
    Must(chain->GetBuffer(0, IID_PPV_ARGS(&buffer)));
    Must(device->CreateRenderTargetView(buffer.Get(), nullptr, &target));
  }

public:
  Window(IDXGIFactory *factory, ID3D11Device *given, DXGI_SWAP_CHAIN_DESC desc)
      : device(given) {
    Must(factory->CreateSwapChain(given, &desc, &chain));
    MakeTarget();
  }
  void OnSize(UINT width, UINT height) {
    Must(chain->ResizeBuffers(0, width, height, DXGI_FORMAT_UNKNOWN, // WRONG
                              0)); // BUG(target) // WRONG
    target.Reset(); // NEEDED
    Must(chain->ResizeBuffers(0, width, height, DXGI_FORMAT_UNKNOWN, 0)); // NEEDED
    MakeTarget();
  }
};
