#pragma once
#include "traps.h"
struct Renderer {
  ID3D12Fence *fence = nullptr;
  void Init(ID3D12Device *device) {
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
  }
  ~Renderer() {
    if (fence)
      fence->Release();
  }
};
