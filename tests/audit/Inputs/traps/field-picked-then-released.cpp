// REFUSED(own): is stored or returned without being cleared, which may hand its
// REFUSED(fallback): is stored or returned without being cleared, which may
#include "traps.h"
static ID3D12Fence *OrDefault(ID3D12Fence *a, ID3D12Fence *b) {
  return a ? a : b;
}
struct Sync {
  ID3D12Fence *own = nullptr;
  ID3D12Fence *fallback = nullptr;
  bool Init(ID3D12Device *device) {
    return SUCCEEDED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE,
                                         IID_PPV_ARGS(&own))) ||
           SUCCEEDED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE,
                                         IID_PPV_ARGS(&fallback)));
  }
  ~Sync() {
    if (ID3D12Fence *f = OrDefault(own, fallback))
      f->Release();
  }
};
void Run(ID3D12Device *device) {
  Sync s;
  s.Init(device);
}
