// REFUSED(made): is handed over and used in one expression
// BECOMES: return fence.Detach();
#include "traps.h"
ID3D12Fence *Create(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
  return fence;
}
void Give(ID3D12Device *device, ID3D12Fence **out) {
  ID3D12Fence *made = nullptr;
  *out = made = Create(device);
}
