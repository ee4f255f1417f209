// REFUSED(fence): leaks and is lent out
#include "traps.h"
#include <memory>
struct Timer {
  ID3D12Fence *fence = nullptr;
};
void Start(Timer &timer, ID3D12Device *device) {
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&timer.fence));
}
ID3D12Fence *Checked(ID3D12Fence *given) {
  assert(given);
  return given;
}
void Run(ID3D12Device *device) {
  ID3D12Fence *last = nullptr;
  {
    auto timer = std::make_unique<Timer>();
    Start(*timer, device);
    last = Checked(timer->fence);
  }
  last->Signal(1);
}
