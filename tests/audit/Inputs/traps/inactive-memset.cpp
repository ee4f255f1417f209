// REFUSED(fence): is also used in an inactive '#if' block
// It is also built with -DHISTORY.
#include "traps.h"
struct Frame {
  ID3D12Fence *fence = nullptr;
  int n = 0;
};
void Run(ID3D12Device *device) {
  Frame f;
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE,
                                 IID_PPV_ARGS(&f.fence))))
    return;
#ifdef HISTORY
  Frame last = f;
#endif
  f.fence->Release();
  Log("x");
}
