// Not this fault: a second reference is left, where the twin releases until
// none is.
#include <d3d12.h>
#include <stdlib.h>
#include <windows.h>
inline void Must(HRESULT hr) {
  if (FAILED(hr))
    abort();
}

void Drain(ID3D12Device *d) {
  ID3D12Fence *f;
  Must(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f)));
  f->AddRef();
  while (f->Release() > 0) {
  }
}
