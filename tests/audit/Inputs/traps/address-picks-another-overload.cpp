// BECOMES: Fetch(device, fence.GetAddressOf());
// The address of a smart pointer would pick the template.
#include "traps.h"
template <class T> void Fetch(ID3D12Device *device, T out) { Log("generic"); }
static void Fetch(ID3D12Device *device, ID3D12Fence **out) {
  Log("fence");
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(out));
}
void Run(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  Fetch(device, &fence);
  if (fence) {
    fence->Signal(1);
    fence->Release();
  }
}
