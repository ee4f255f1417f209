// FLAGS: /std:c++20
// REFUSED(fence): is used in a way that depends on its exact type
// Some ComPtrs compare through bool.
#include "traps.h"
struct Timeline {
  ID3D12Fence *fence = nullptr;
  UINT64 value = 0;
  bool operator==(const Timeline &) const = default;
};

void Run(ID3D12Device *device, ID3D12GraphicsCommandList *list,
         ID3D12CommandQueue *queue) {
  Timeline copy, draw;
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&copy.fence));
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&draw.fence));
  Log(copy == draw ? "same timeline" : "different timelines");
  if (copy.fence)
    copy.fence->Release();
  if (draw.fence)
    draw.fence->Release();
}
