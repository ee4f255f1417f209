// BECOMES: g.resize(g.size() + 1, p.Detach());
// The new element takes the reference over.
#include "traps.h"
#include <vector>
static std::vector<ID3D12Fence *> g;
static void Make(ID3D12Device *d) {
  ID3D12Fence *p = nullptr;
  if (FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&p))))
    return;
  g.resize(g.size() + 1, p);
}
void Run(ID3D12Device *d) {
  Make(d);
  for (ID3D12Fence *f : g) {
    f->Signal(1);
    f->Release();
  }
}
