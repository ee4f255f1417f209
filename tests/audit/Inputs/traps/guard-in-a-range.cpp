// BECOMES: p.Reset();
// The range's temporary must go after the release.
#include "traps.h"
struct Locked {
  int v[1] = {};
  int *begin() { return v; }
  int *end() { return v + 1; }
  ~Locked() { Log("unlock"); }
};
void Run(ID3D12Device *d) {
  ID3D12Fence *p = nullptr;
  if (FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&p))))
    return;
  for (int x : Locked()) {
    p->Release();
    return;
  }
  p->Release();
}
