// REFUSED(fence): goes where its reference cannot be followed
// The member that is called may be Release.
#include "traps.h"
#include <functional>
void Run(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    return;
  auto release = &IUnknown::Release;
  fence->Signal(1);
  (fence->*release)();
  Log("x");
}
