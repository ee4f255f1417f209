// Not this fault: buffers fetched into a vector's data are not released.
#include <d3d12.h>
#include <dxgi1_6.h>
#include <stdlib.h>
#include <vector>
#include <windows.h>
inline void Must(HRESULT hr) {
  if (FAILED(hr))
    abort();
}

void Touch(IDXGISwapChain *sc, UINT n) {
  std::vector<ID3D12Resource *> images(n);
  for (UINT i = 0; i < n; ++i)
    Must(sc->GetBuffer(i, IID_PPV_ARGS(images.data() + i)));
  for (auto *r : images)
    r->Release();
}
