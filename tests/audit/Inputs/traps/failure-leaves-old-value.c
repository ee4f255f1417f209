// REFUSED(fence): may be unset, released or handed over on another path
#define COBJMACROS
#include "traps.h"
static int try_make(ID3D12Device *device, ID3D12Fence **out) {
  ID3D12Fence *made;
  if (FAILED(ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE,
                                      &IID_ID3D12Fence, (void **)&made)))
    return 0;
  *out = made;
  return 1;
}
void Run(ID3D12Device *device) {
  ID3D12Fence *fence = NULL;
  if (try_make(device, &fence))
    ID3D12Fence_Release(fence);
  if (try_make(device, &fence))
    ID3D12Fence_Signal(fence, 1);
}
