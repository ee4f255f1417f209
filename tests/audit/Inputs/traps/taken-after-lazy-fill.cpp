// REFUSED(fence): also holds a pointer that it does not own
#include "traps.h"
struct Timer {
  ~Timer() {
    if (fence)
      fence->Release();
  }
  void Ensure(ID3D12Device *device) {
    if (enabled && !fence)
      device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
  }
  void Take(ID3D12Device *device, ID3D12Fence **out) {
    Ensure(device);
    *out = fence;
    fence = nullptr;
  }
  ID3D12Fence *fence = nullptr;
  bool enabled = true;
};
