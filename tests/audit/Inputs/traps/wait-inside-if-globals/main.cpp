// REFUSED(fence): would be released at exit
// REFUSED(vb): would be released at exit
// BECOMES: WaitForGpu(); if (vb)
#include "traps.h"
extern "C" void WatchGpu(ID3D12GraphicsCommandList *), WaitForGpu();
static ID3D12Fence *fence;
static ID3D12Resource *vb;
static void Init(ID3D12Device *device) {
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
  device->CreateCommittedResource(nullptr, D3D12_HEAP_FLAG_NONE, nullptr,
                                  D3D12_RESOURCE_STATE_COMMON, nullptr,
                                  IID_PPV_ARGS(&vb));
}
static void Draw(ID3D12GraphicsCommandList *l) {
  l->DiscardResource(vb, nullptr);
}
static void Shutdown() {
  if (fence) {
    WaitForGpu();
    fence->Release();
    fence = nullptr;
  }
}
void Run(ID3D12Device *device, ID3D12GraphicsCommandList *list) {
  WatchGpu(list);
  Init(device);
  Draw(list);
  Shutdown();
}
