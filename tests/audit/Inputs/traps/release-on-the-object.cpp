// REFUSED(b): is used in a way that depends on
// REFUSED(c): goes where its reference cannot be followed
// BECOMES: ID3D12Fence *b = nullptr, *c = nullptr;
// BECOMES: static_cast<IUnknown *>(a.Detach())->Release();
// The release is called on the object, and not on the pointer.
#include "traps.h"
void Run(ID3D12Device *device) {
  ID3D12Fence *a = nullptr, *b = nullptr, *c = nullptr;
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&a))))
    return;
  static_cast<IUnknown *>(a)->Release();
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&b))))
    return;
  (*b).Release();
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&c))))
    return;
  ID3D12Fence &ref = *c;
  ref.Signal(1);
  ref.Release();
  Log("done");
}
