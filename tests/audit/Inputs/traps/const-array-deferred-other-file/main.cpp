// REFUSED(staging): goes where its reference cannot be followed
#include "traps.h"
void DeferRelease(UINT count, ID3D12Fence *const *objects);
void Flush();
void Run(ID3D12Device *device) {
  ID3D12Fence *staging = nullptr;
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE,
                                 IID_PPV_ARGS(&staging))))
    return;
  staging->Signal(1);
  DeferRelease(1, &staging);
  Flush();
}
