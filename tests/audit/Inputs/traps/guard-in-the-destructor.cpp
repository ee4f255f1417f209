// REFUSED(fence): is in a struct that is treated as raw memory
#include "traps.h"
struct Timer;
struct Farewell {
  ~Farewell();
  Timer *timer;
};
struct Timer {
  explicit Timer(ID3D12Device *device) {
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
  }
  ~Timer() { Farewell last{this}; }
  ID3D12Fence *fence = nullptr;
};
Farewell::~Farewell() { timer->fence->Signal(1); }
size_t Size() { return sizeof(Timer); }
