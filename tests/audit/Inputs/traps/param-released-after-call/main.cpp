// REFUSED(fence): is still needed after its release or hand-over, when a smart
#include "s.h"
#include "traps.h"
static void Retire(ID3D12Fence *f) {
  WaitIdle();
  f->Release();
}
bool Sync::Init(ID3D12Device *device) {
  return SUCCEEDED(
      device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
}
void Sync::Shutdown() {
  if (fence)
    Retire(fence);
  fence = nullptr;
}
Sync *g_sync;
void Run(ID3D12Device *device) {
  Sync s;
  g_sync = &s;
  s.Init(device);
  s.Shutdown();
}
