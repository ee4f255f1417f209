// REFUSED(fence): is also released or used wrongly
#define COBJMACROS
#include "traps.h"
static ID3D12Fence *share(ID3D12Fence *given) {
  ID3D12Fence_AddRef(given);
  return given;
}
void Run(ID3D12Device *device) {
  ID3D12Fence *fence = NULL, *other;
  if (FAILED(ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE,
                                      &IID_ID3D12Fence, (void **)&fence)))
    return;
  other = share(fence);
  ID3D12Fence_Release(other);
  ID3D12Fence_Release(other);
}
