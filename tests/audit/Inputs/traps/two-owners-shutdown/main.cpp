// REFUSED(timeline): has no teardown that is sure to come after its last use
#include "traps.h"
struct R {
  bool Init(ID3D12Device *device) {
    return SUCCEEDED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE,
                                         IID_PPV_ARGS(&timeline))) &&
           SUCCEEDED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE,
                                         IID_PPV_ARGS(&frame)));
  }
  void Shutdown() {
    if (frame) {
      frame->Release();
      frame = nullptr;
    }
  }
  ID3D12Fence *timeline = nullptr;
  ID3D12Fence *frame = nullptr;
};
void Run(ID3D12Device *device) {
  R before, after;
  if (!before.Init(device))
    return;
  before.Shutdown();
  if (!after.Init(device))
    return;
  after.timeline->Signal(before.timeline->GetCompletedValue());
  after.Shutdown();
}
