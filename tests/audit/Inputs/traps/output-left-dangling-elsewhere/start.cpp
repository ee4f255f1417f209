#include "traps.h"
bool Start(ID3D12Device *device, ID3D12Fence **out) {
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(out))))
    return false;
  if (SUCCEEDED((*out)->Signal(1)))
    return true;
  (*out)->Release();
  return false;
}
