// BECOMES: slot = p.Detach();
// The reference names the owner's slot.
#include "traps.h"
static ID3D12Fence *g[4];
static ID3D12Fence *&Slot(int i) { return g[i]; }
static void Make(ID3D12Device *d, int i) {
  ID3D12Fence *p = nullptr;
  if (FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&p))))
    return;
  ID3D12Fence *&slot = Slot(i);
  slot = p;
}
void Run(ID3D12Device *d) {
  Make(d, 1);
  if (g[1]) {
    g[1]->Signal(1);
    g[1]->Release();
  }
}
