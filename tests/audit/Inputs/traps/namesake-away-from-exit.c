// BECOMES: ID3D12Fence_Release(fence);
// The namesake is out of scope where the release goes.
#define COBJMACROS
#include "traps.h"
void Run(ID3D12Device *dev) {
  ID3D12Fence *fence = NULL;
  if (FAILED(ID3D12Device_CreateFence(dev, 0, D3D12_FENCE_FLAG_NONE,
                                      &IID_ID3D12Fence, (void **)&fence)))
    return;
  {
    int fence = 1;
    Log("%d", fence);
  }
  ID3D12Fence_Signal(fence, 1);
}
