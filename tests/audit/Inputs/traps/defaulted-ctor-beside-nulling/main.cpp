// REFUSED(extra): may be unset when its owner is torn down
#include "traps.h"
#include <new>
struct Pass {
  ID3D12Fence *frame = nullptr;
  ID3D12Fence *extra;
  Pass() = default;
  explicit Pass(int) { extra = nullptr; }
  void Init(ID3D12Device *device) {
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&frame));
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&extra));
  }
  ~Pass() {
    if (frame)
      frame->Release();
  }
};
static void Dirty() {
  volatile char junk[256];
  for (auto &c : junk)
    c = 0x55;
}
static void Unused() { Pass p; }
void Run(ID3D12Device *device) {
  {
    Pass p(1);
    p.Init(device);
  }
  Dirty();
  Unused();
}
