// BECOMES: Dispose(fence.Detach());
#include "traps.h"
void Dispose(ID3D12Fence *given) {
  ID3D12Fence **all[] = {&given};
  for (ID3D12Fence **each : all)
    (*each)->Release();
}
void Run(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (SUCCEEDED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    Dispose(fence);
}
