// REFUSED(fence): is set in an initializer that would add
// BECOMES: return made.Detach();
// FLAGS: /std:c++20
// A smart field would add a reference to the one that it is given.
#include "traps.h"
static ID3D12Fence *Make(ID3D12Device *device) {
  ID3D12Fence *made = nullptr;
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&made));
  return made;
}
struct Slot {
  ID3D12Fence *fence;
  int value;
  ~Slot() {
    if (fence)
      fence->Release();
  }
};
void Run(ID3D12Device *device) {
  Slot first{};
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&first.fence));
  Slot second(Make(device), 1);
  Log("made");
}
