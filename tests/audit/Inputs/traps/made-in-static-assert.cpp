// REFUSED(fence): is used in a way that depends on
// The struct must stay a literal type.
#include "traps.h"
struct Slot {
  ID3D12Fence *fence = nullptr;
  int value = 7;
};
void Run(ID3D12Device *device) {
  Slot s;
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE,
                                 IID_PPV_ARGS(&s.fence))))
    return;
  static_assert(Slot{}.value == 7, "");
  s.fence->Release();
}
