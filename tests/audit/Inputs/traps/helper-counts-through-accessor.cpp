// BECOMES: SafeRelease(*fence.GetAddressOf());
// The helper also counts, so its call must stay.
#include "traps.h"
struct Stats {
  unsigned released;
};
static Stats &GetStats() {
  static Stats stats;
  return stats;
}
template <class T> void SafeRelease(T *&p) {
  if (p) {
    p->Release();
    p = nullptr;
    GetStats().released++;
  }
}

static void Work(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    return;
  fence->Signal(1);
  SafeRelease(fence);
}

void Run(ID3D12Device *device, ID3D12GraphicsCommandList *list,
         ID3D12CommandQueue *queue) {
  Work(device);
  Log("%u released", GetStats().released);
}
