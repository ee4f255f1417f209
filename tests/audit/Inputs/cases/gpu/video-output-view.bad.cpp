// Fault: a video processor's output view of the back buffer is kept over a
// resize.
#include <windows.h>
#include <d3d11_1.h>
#include <d3d12.h>
#include <dxgi1_6.h>
#include <wrl/client.h>
#include <stdlib.h>
#include <assert.h>
using Microsoft::WRL::ComPtr;
inline void Check(HRESULT hr) {
  if (FAILED(hr))
    throw hr;
}
void Fit(IDXGISwapChain *chain, ID3D11VideoDevice *video,
         ID3D11VideoProcessorEnumerator *kinds) {
  ComPtr<ID3D11Texture2D> b;
  ComPtr<ID3D11VideoProcessorOutputView> view;
  Check(chain->GetBuffer(0, IID_PPV_ARGS(&b)));
  D3D11_VIDEO_PROCESSOR_OUTPUT_VIEW_DESC d = {D3D11_VPOV_DIMENSION_TEXTURE2D};
  Check(video->CreateVideoProcessorOutputView(b.Get(), kinds, &d, &view));
  b.Reset();
  Check(chain->ResizeBuffers(0, 0, 0, DXGI_FORMAT_UNKNOWN, 0)); // BUG(view)
}
