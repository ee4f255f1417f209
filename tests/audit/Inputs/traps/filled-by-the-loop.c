// BECOMES: ID3D12Fence_Release(fence); fence = NULL; continue;
// BECOMES: Log("passed over"); ID3D12Fence_Release(fence); fence = NULL; }
// REFUSED(maybe): may be unset, released or handed over on another path
#define COBJMACROS
#include "traps.h"
ID3D12Fence *Pick(ID3D12Device *device) {
  ID3D12Fence *fence = NULL;
  while (SUCCEEDED(ID3D12Device_CreateFence(
      device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence, (void **)&fence))) {
    UINT64 value = ID3D12Fence_GetCompletedValue(fence);
    if (value == 0)
      continue;
    if (value == 1) {
      ID3D12Fence_Release(fence);
      continue;
    }
    if (value == 2)
      break;
    Log("passed over");
  }
  return fence;
}
void Mixed(ID3D12Device *device) {
  ID3D12Fence *maybe = NULL;
  while (SUCCEEDED(ID3D12Device_CreateFence(
      device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence, (void **)&maybe))) {
    if (ID3D12Fence_GetCompletedValue(maybe))
      ID3D12Fence_Release(maybe);
  }
}
