// BECOMES: if (ID3D12Fence *old = std::exchange(Slot(0), p.Detach()))
// The exchange stores into the owner's slot.
#include "traps.h"
#include <utility>
static ID3D12Fence *g[2];
static ID3D12Fence *&Slot(int i) { return g[i]; }
static void Make(ID3D12Device *d) {
  ID3D12Fence *p = nullptr;
  if (FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&p))))
    return;
  if (ID3D12Fence *old = std::exchange(Slot(0), p))
    old->Release();
}
void Run(ID3D12Device *d) {
  Make(d);
  if (g[0]) {
    g[0]->Signal(1);
    g[0]->Release();
  }
}
