#pragma once
#include "traps.h"
#include <app.h>
struct Clock {
  ID3D12Fence *fence = nullptr;
  bool Init(ID3D12Device *dev) {
    return SUCCEEDED(
        dev->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
  }
  ~Clock() {
    if (fence)
      fence->Release();
  }
};
