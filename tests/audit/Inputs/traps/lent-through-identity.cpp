// REFUSED(fence): leaks and is lent out
#include "traps.h"
static ID3D12Fence *Pick(ID3D12Fence *a, ID3D12Fence *b) { return a ? a : b; }
struct Loader {
  bool Init(ID3D12Device *device) {
    return SUCCEEDED(
        device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
  }
  ID3D12Fence *fence = nullptr;
};
void Run(ID3D12Device *device) {
  ID3D12Fence *f = nullptr;
  {
    Loader l;
    if (!l.Init(device))
      return;
    f = Pick(l.fence, nullptr);
  }
  f->Signal(1);
}
