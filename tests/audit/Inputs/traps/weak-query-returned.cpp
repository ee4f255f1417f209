// REFUSED(f): is also released or used wrongly
// REFUSED(p): is still needed after its release or hand-over,
// The result lives on the reference of the pointer that it was queried from.
#include "traps.h"
static ID3D12Pageable *Make(ID3D12Device *d) {
  ID3D12Fence *f = nullptr;
  if (FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f))))
    return nullptr;
  ID3D12Pageable *p = nullptr;
  if (FAILED(f->QueryInterface(IID_PPV_ARGS(&p))))
    return nullptr;
  p->Release();
  return p;
}
void Run(ID3D12Device *d) {
  if (auto *p = Make(d)) {
    p->SetName(L"x");
    p->Release();
  }
}
