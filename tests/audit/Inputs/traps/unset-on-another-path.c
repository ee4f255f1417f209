// BECOMES: ID3D12Fence *fence = NULL;
// BECOMES: if (fence) ID3D12Fence_Release(fence); }
#define COBJMACROS
#include "traps.h"
void Run(ID3D12Device *device, int timed) {
  ID3D12Fence *fence;
  if (timed &&
      SUCCEEDED(ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE,
                                         &IID_ID3D12Fence, (void **)&fence)))
    ID3D12Fence_Signal(fence, 1);
}
