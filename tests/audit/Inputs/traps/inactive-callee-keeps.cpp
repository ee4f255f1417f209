// REFUSED(a): is also used in an inactive '#if' block
// In another configuration the callee keeps its argument.
#include "traps.h"
#include <vector>
static std::vector<ID3D12Fence *> g_tracked;
static void Track(ID3D12Fence *f) {
#ifdef DBG
  g_tracked.push_back(f);
#endif
}
void Run(ID3D12Device *dev) {
  {
    ID3D12Fence *a = nullptr;
    if (FAILED(dev->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&a))))
      return;
    Track(a);
  }
  for (ID3D12Fence *f : g_tracked) {
    f->Signal(1);
    f->Release();
  }
}
