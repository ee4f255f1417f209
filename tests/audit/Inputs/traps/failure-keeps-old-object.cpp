// REFUSED(fence): is handed over here on some paths and only lent on others
// BECOMES: *out = made.Detach();
#include "traps.h"
bool TryMake(ID3D12Device *device, ID3D12Fence **out) {
  ID3D12Fence *made = nullptr;
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&made))))
    return false;
  *out = made;
  return true;
}
struct Timer {
  ~Timer() {
    if (fence)
      fence->Release();
  }
  void Renew(ID3D12Device *device) {
    ID3D12Fence *old = fence;
    if (TryMake(device, &fence) && old)
      old->Release();
  }
  ID3D12Fence *fence = nullptr;
};
