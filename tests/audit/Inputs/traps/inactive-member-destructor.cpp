// BECOMES: fence.Reset();
// In another configuration the later member has a destructor.
#include "traps.h"
struct LeakReporter {
#ifdef DBG
  ~LeakReporter() { Log("live objects"); }
#endif
};
struct Ctx {
  ID3D12Fence *fence = nullptr;
  LeakReporter rep;
  void Init(ID3D12Device *dev) {
    dev->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
  }
  ~Ctx() {
    if (fence)
      fence->Release();
  }
};
void Run(ID3D12Device *dev) {
  Ctx c;
  c.Init(dev);
}
