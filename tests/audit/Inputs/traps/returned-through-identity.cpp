// REFUSED(fence): goes where its reference cannot be followed
// What the helper returns is the pointer that it was given.
#include "traps.h"
template <class T> const T &NotNull(const T &value) {
  if (!value)
    abort();
  return value;
}
static ID3D12Fence *Create(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
  return NotNull(fence);
}
void Run(ID3D12Device *device) {
  ID3D12Fence *f = Create(device);
  f->Signal(1);
  f->Release();
}
