#define COBJMACROS
#include "traps.h"
static ID3D12Fence *or_default(ID3D12Fence *a, ID3D12Fence *b) {
  return a ? a : b;
}
void Run(ID3D12Device *device) {
  ID3D12Fence *f = NULL;
  if (FAILED(ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE,
                                      &IID_ID3D12Fence, (void **)&f)))
    return;
  ID3D12Fence *use = or_default(NULL, f);
  ID3D12Fence_Signal(use, 1);
  ID3D12Fence_Release(use);
}
