// BECOMES: IfSet(*fence.GetAddressOf(), [] { Log("set"); });
// Only the other parameter binds to a temporary.
#include "traps.h"
template <class T, class F> void IfSet(T &object, F &&action) {
  if (object)
    action();
}
void Run(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    return;
  IfSet(fence, [] { Log("set"); });
  fence->Release();
}
