// REFUSED(f): is stored or returned without being cleared, which may hand its
#include "traps.h"
struct D {
  ID3D12Fence *f = nullptr;
  D(ID3D12Device *device) {
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f));
  }
  ID3D12Fence *Get() { return f; }
};
void Run(ID3D12Device *device) {
  D d(device);
  if (d.Get())
    d.Get()->Release();
  Log("x");
}
