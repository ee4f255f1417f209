// BUG(fence)
#include "gpu.h"

struct SignalOnExit {
  ID3D12Fence *fence;
  ~SignalOnExit() { fence->Signal(1); }
};

void Work(ID3D12Device *device) {
  ComPtr<ID3D12Fence> own;
  Check(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&own)));
  SignalOnExit guard{own.Get()};
  own.Reset(); // WRONG
}
