// REFUSED(f): has a declaration that cannot be rewritten in
// BECOMES: return f.Detach();
// BECOMES: f->Release();
// The release goes to the end of the block that the pointer guards.
#include "traps.h"
static ID3D12Fence *Make(ID3D12Device *dev) {
  ID3D12Fence *f = nullptr;
  dev->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f));
  return f;
}
void Run(ID3D12Device *dev) {
  if (ID3D12Fence *f = Make(dev)) {
    f->Signal(1);
  }
}
