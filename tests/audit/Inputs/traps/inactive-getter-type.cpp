// REFUSED(fence): is also used in an inactive '#if' block
// It is also built with -DOTHER.
#include "traps.h"
struct Frame {
  ID3D12Fence *fence;
  int n;
};
#ifdef OTHER
union Slot {
  Frame frame;
  int next;
};
Slot g_slot;
#endif
void Run(ID3D12Device *device) {
  Frame f = {};
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE,
                                 IID_PPV_ARGS(&f.fence))))
    return;
  f.fence->Release();
  Log("x");
}
