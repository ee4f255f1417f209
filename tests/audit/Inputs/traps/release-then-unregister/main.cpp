// REFUSED(fence): is still needed after its release or hand-over, when a smart
#include "s.h"
#include "traps.h"
bool Sync::Init(ID3D12Device *device) {
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
  Register(*this);
  return fence;
}
void Sync::Shutdown() {
  if (fence)
    fence->Release();
  Unregister(*this);
  fence = nullptr;
}
void Run(ID3D12Device *device) {
  Sync s;
  s.Init(device);
  s.Shutdown();
}
