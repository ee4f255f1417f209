// REFUSED(f): is set in an initializer that would add
// BECOMES: static Def def = {p.Detach(), 1};
// The static keeps the pointer.
#include "traps.h"
struct Def {
  ID3D12Fence *f;
  int n;
};
static Def *g_def;
static void Init(ID3D12Device *d) {
  ID3D12Fence *p = nullptr;
  if (FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&p))))
    return;
  static Def def = {p, 1};
  g_def = &def;
}
void Run(ID3D12Device *d) {
  Init(d);
  if (g_def) {
    g_def->f->Signal(1);
    g_def->f->Release();
  }
}
