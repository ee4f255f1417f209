// BECOMES: Timeline t(made.Detach());
// The base's constructor takes the reference over.
#include "traps.h"
struct Base {
  explicit Base(ID3D12Fence *f) : fence(f) {}
  ~Base() { fence->Release(); }
  ID3D12Fence *fence;
};
struct Timeline : Base {
  using Base::Base;
};
void Run(ID3D12Device *device) {
  ID3D12Fence *made = nullptr;
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&made))))
    return;
  Timeline t(made);
  t.fence->Signal(1);
}
