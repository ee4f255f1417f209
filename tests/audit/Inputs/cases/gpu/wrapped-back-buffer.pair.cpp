// Fault: the wrapper of a back buffer for an overlay is kept over a resize.
#include <d3d11on12.h>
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

void Fit(IDXGISwapChain *chain, ID3D11On12Device *overlay) {
  ComPtr<ID3D12Resource> buffer;
  ComPtr<ID3D11Resource> wrapped;
  Must(chain->GetBuffer(0, IID_PPV_ARGS(&buffer)));
  D3D11_RESOURCE_FLAGS flags = {D3D11_BIND_RENDER_TARGET};
  Must(overlay->CreateWrappedResource(
      buffer.Get(), &flags, D3D12_RESOURCE_STATE_RENDER_TARGET,
      D3D12_RESOURCE_STATE_PRESENT, IID_PPV_ARGS(&wrapped)));
  buffer.Reset();
  wrapped.Reset(); // NEEDED
  Must(chain->ResizeBuffers(0, 0, 0, DXGI_FORMAT_UNKNOWN, 0)); // BUG(wrapped)
}
