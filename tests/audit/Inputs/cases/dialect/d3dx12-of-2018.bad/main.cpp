#include "d3dx12.h"

void Signal(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (SUCCEEDED(device->CreateFence(0, {}, IID_PPV_ARGS(&fence)))) // BUG(fence)
    fence->Signal(1);
}
