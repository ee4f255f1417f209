// BECOMES: if (marker) ID3D12Fence_Release(marker);
#define COBJMACROS
// It is also built with -DNO_MARKERS.
#include "traps.h"
void Run(ID3D12Device *device) {
  ID3D12Fence *marker = NULL;
#ifndef NO_MARKERS
  if (FAILED(ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE,
                                      &IID_ID3D12Fence, (void **)&marker)))
    return;
  ID3D12Fence_Signal(marker, 1);
#endif
  Log("go on");
}
