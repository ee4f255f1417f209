// REFUSED(fences): goes where its reference cannot be followed
#include "traps.h"
#include <vector>
static std::vector<ID3D12Fence *> g_pending;
static void Retire(ID3D12Fence *const *objects, int count) {
  g_pending.insert(g_pending.end(), objects, objects + count);
}
struct Frames {
  ID3D12Fence *fences[2] = {};
  void Init(ID3D12Device *device) {
    for (int i = 0; i < 2; ++i)
      device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fences[i]));
  }
  ~Frames() { Retire(fences, 2); }
};
void Run(ID3D12Device *device) {
  {
    Frames f;
    f.Init(device);
  }
  Log("wait");
  for (ID3D12Fence *p : g_pending)
    if (p)
      p->Release();
}
