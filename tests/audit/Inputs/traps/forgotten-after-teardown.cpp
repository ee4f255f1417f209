// REFUSED(fence): is still needed after its release or hand-over
// The caller of both names no pointer itself.
#include "traps.h"
#include <set>
std::set<const void *> live;
struct Timer {
  explicit Timer(ID3D12Device *device) {
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
  }
  void Free() { fence->Release(); }
  void Forget() { live.erase(fence); }
  void End() {
    Free();
    Forget();
  }
  ID3D12Fence *fence = nullptr;
};
