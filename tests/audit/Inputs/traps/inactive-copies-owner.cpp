// REFUSED(f): is also used in an inactive '#if' block
// Another configuration copies the owner.
#include "traps.h"
#include <vector>
struct Tex {
  ID3D12Fence *f = nullptr;
  void Load(ID3D12Device *dev) {
    dev->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f));
  }
  void Free() {
    if (f)
      f->Release();
    f = nullptr;
  }
};
std::vector<Tex> g_history;
void Run(ID3D12Device *dev) {
  Tex t;
  t.Load(dev);
#ifdef DBG
  g_history.push_back(t);
#endif
  t.Free();
  Log("x");
}
