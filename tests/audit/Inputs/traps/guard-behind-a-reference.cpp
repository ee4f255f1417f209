// BECOMES: p.Reset();
// The temporary lives to the end of the block, and must go after the release.
#include "traps.h"
struct Base {};
struct Impl : Base {
  ~Impl() { Log("guard"); }
};
typedef const Base &ScopeGuard;
void Run(ID3D12Device *d) {
  ID3D12Fence *p = nullptr;
  if (FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&p))))
    return;
  ScopeGuard g = Impl();
  p->Signal(1);
  p->Release();
}
