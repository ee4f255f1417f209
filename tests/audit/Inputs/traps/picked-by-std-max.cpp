// REFUSED(fence): goes where its reference cannot be followed
// One of the two goes to the caller.
#include "traps.h"
#include <algorithm>
static ID3D12Fence *Create(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
  return std::max<ID3D12Fence *>(fence, nullptr);
}
void Run(ID3D12Device *device) {
  if (ID3D12Fence *f = Create(device)) {
    f->Signal(1);
    f->Release();
  }
}
