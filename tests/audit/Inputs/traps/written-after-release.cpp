// BECOMES: first.Reset(); Clear(*first.GetAddressOf());
// BECOMES: chained.Reset(); other =
// BECOMES: made.Reset(); seen = made.Get();
// The end of the scope cannot stand for a release that the pointer outlasts.
#include "traps.h"
ID3D12Fence *seen;
void Clear(ID3D12Fence *&fence) { fence = nullptr; }
ID3D12Fence *MakeFence(ID3D12Device *device);
void ByHelper(ID3D12Device *device) {
  ID3D12Fence *first = nullptr;
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&first))))
    return;
  first->Release();
  Clear(first);
}
void InChain(ID3D12Device *device, ID3D12Fence *other) {
  ID3D12Fence *chained = nullptr;
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE,
                                 IID_PPV_ARGS(&chained))))
    return;
  chained->Release();
  other = chained = nullptr;
}
ID3D12Fence *Create(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
  return fence;
}
void Read(ID3D12Device *device) {
  ID3D12Fence *made = Create(device);
  if (!made)
    return;
  made->Release();
  made = nullptr;
  seen = made;
}
