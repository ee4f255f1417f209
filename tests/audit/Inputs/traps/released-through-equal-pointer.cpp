// REFUSED(owner): goes where its reference cannot be followed
// BECOMES: ComPtr<ID3D12Fence> p
// The reference is released through the argument that it equals.
#include "traps.h"
void Run(ID3D12Device *d) {
  ID3D12Fence *p = nullptr;
  if (FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&p))))
    return;
  ID3D12Device *owner = nullptr;
  if (SUCCEEDED(p->GetDevice(IID_PPV_ARGS(&owner)))) {
    if (owner == d)
      d->Release();
    else
      owner->Release();
  }
  p->Release();
}
