// REFUSED(f): is also used in an inactive '#if' block
// Another configuration keeps what the getter gives.
#include "traps.h"
class Tex {
  ID3D12Fence *f = nullptr;

public:
  bool Load(ID3D12Device *dev) {
    return SUCCEEDED(
        dev->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f)));
  }
  ID3D12Fence *Get() const { return f; }
};
static ID3D12Fence *g_preview;
static void Load(ID3D12Device *dev) {
  Tex t;
  if (!t.Load(dev))
    return;
#ifdef DBG
  g_preview = t.Get();
#endif
}
void Run(ID3D12Device *dev) {
  Load(dev);
  if (g_preview)
    g_preview->Signal(1);
}
