// REFUSED(f): is in a struct that is copied here,
// The struct is copied into a pair that is returned.
#include "traps.h"
#include <utility>
struct Tex {
  ID3D12Fence *f = nullptr;
  void Destroy() {
    if (f)
      f->Release();
  }
};
struct Pool {
  Tex t;
  std::pair<Tex, bool> Take() { return {t, true}; }
};
void Run(ID3D12Device *d) {
  Pool p;
  if (FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&p.t.f))))
    return;
  Tex &&t = p.Take().first;
  t.Destroy();
  Log("x");
}
