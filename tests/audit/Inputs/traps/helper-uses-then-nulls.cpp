// REFUSED(fence): may still be needed when it is filled again
#include "traps.h"
void Finish(ID3D12Fence *&done) {
  done->Signal(1);
  done = nullptr;
}
void Run(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (SUCCEEDED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    Finish(fence);
}
