// BECOMES: p.Reset();
// The call is no helper of IID_PPV_ARGS, so the release must come before it.
#include "traps.h"
static void *g[4];
static void **Slot(int i) {
  Log("slot");
  return &g[i];
}
void Run(ID3D12Device *d) {
  ID3D12Fence *p = nullptr;
  if (FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&p))))
    return;
  p->Signal(1);
  p->Release();
  *Slot(1) = nullptr;
}
