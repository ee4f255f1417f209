// BECOMES: if (swap) ID3D12Fence_Release(swap);
#define COBJMACROS
// It is also built with -DHEADLESS.
#include "traps.h"
void Run(ID3D12Device *device) {
  ID3D12Fence *swap = NULL, *frame = NULL;
#ifndef HEADLESS
  if (FAILED(ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE,
                                      &IID_ID3D12Fence, (void **)&swap)))
    return;
#endif
  if (FAILED(ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE,
                                      &IID_ID3D12Fence, (void **)&frame)))
    return;
  ID3D12Fence_Release(frame);
#ifndef HEADLESS
  ID3D12Fence_Release(swap);
#endif
}
