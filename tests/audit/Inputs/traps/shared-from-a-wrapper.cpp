// REFUSED(held): is used in a way that depends on
// BECOMES: Use(FenceRef{fence.Get()});
// A smart pointer would need two conversions.
#include "traps.h"
struct FenceRef {
  ID3D12Fence *raw;
  operator ID3D12Fence *() const { return raw; }
};
static void Use(FenceRef ref) {
  ID3D12Fence *held = ref;
  held->AddRef();
  held->Signal(1);
  held->Release();
}
void Run(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    return;
  Use(FenceRef{fence});
  fence->Release();
}
