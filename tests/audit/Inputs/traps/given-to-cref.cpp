// REFUSED(fence): is used in a way that depends on
// The wrapper cannot bind to a temporary.
#include "traps.h"
#include <functional>
static void Use(ID3D12Fence *const &f) { f->Signal(1); }
void Run(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    return;
  std::invoke(Use, std::cref(fence));
  fence->Release();
}
