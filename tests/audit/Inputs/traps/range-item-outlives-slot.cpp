// REFUSED(fences): is used in a way that depends on
// The loop's variable is a copy, which the store does not change.
#include "traps.h"
struct Ring {
  ID3D12Fence *fences[2] = {};
  void Init(ID3D12Device *device) {
    for (int i = 0; i < 2; ++i)
      device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fences[i]));
  }
  void Rotate() {
    int i = 0;
    for (ID3D12Fence *fence : fences) {
      fences[i++] = nullptr;
      if (fence) {
        fence->Signal(1);
        fence->Release();
      }
    }
  }
};
void Run(ID3D12Device *device) {
  Ring r;
  r.Init(device);
  r.Rotate();
  Log("x");
}
