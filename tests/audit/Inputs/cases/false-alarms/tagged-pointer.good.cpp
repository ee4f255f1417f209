// Not this fault: a pointer with a tag in its low bit is never released.
#include <d3d12.h>
#include <stdlib.h>
#include <windows.h>
inline void Must(HRESULT hr) {
  if (FAILED(hr))
    abort();
}

class Slot {
  UINT_PTR bits;

public:
  explicit Slot(ID3D12Device *d) {
    ID3D12Fence *f;
    Must(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f)));
    bits = (UINT_PTR)f | 1;
  }
  ~Slot() { ((IUnknown *)(bits & ~UINT_PTR(1)))->Release(); }
};
