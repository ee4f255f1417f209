// BECOMES: fence.Reset();
// In another configuration, a later member must see the release.
#include "traps.h"
struct Reporter {
  ~Reporter() { Log("report"); }
};
struct Renderer {
  ID3D12Fence *fence = nullptr;
#ifdef LIVE
  Reporter reporter;
#endif
  ~Renderer() {
    if (fence)
      fence->Release();
  }
};
void Run(ID3D12Device *device) {
  Renderer r;
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&r.fence));
}
