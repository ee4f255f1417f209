// BECOMES: if (fence) ID3D12Fence_Release(fence); }
#define COBJMACROS
#include "traps.h"
static ID3D12Fence *make(ID3D12Device *device) {
  ID3D12Fence *made = NULL;
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&made);
  return made;
}
void Run(ID3D12Device *device, int timed) {
  ID3D12Fence *fence = timed ? make(device) : NULL;
  if (timed && !fence)
    return;
  Log("done");
}
