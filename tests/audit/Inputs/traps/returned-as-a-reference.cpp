// REFUSED(fence): goes where its reference cannot be followed
// The caller lives on the leak.
#include "traps.h"
static ID3D12Fence &MakeFence(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    exit(0);
  return *fence;
}
void Run(ID3D12Device *device) {
  ID3D12Fence &f = MakeFence(device);
  f.Signal(1);
  f.Release();
}
