// REFUSED(fence): goes where its reference cannot be followed
// The callee releases what it gets as a C++ reference.
#include "traps.h"
static void Destroy(ID3D12Fence &fence) {
  Log("destroying");
  fence.Release();
}
void Run(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    return;
  Destroy(*fence);
}
