// REFUSED(fences): goes where its reference cannot be followed
// REFUSED(fence): goes where its reference cannot be followed
#include "traps.h"
void DeferRelease(UINT count, ID3D12Fence *const *objects);
void Flush();
struct Frames {
  ID3D12Fence *fences[2] = {};
  void Init(ID3D12Device *device) {
    for (int i = 0; i < 2; ++i)
      device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fences[i]));
  }
  ~Frames() { DeferRelease(2, fences); }
};
static void One(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    return;
  DeferRelease(1, &fence);
}
void Run(ID3D12Device *device) {
  {
    Frames f;
    f.Init(device);
  }
  One(device);
  Flush();
}
