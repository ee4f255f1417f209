// REFUSED(g_fence): would be released at exit
// REFUSED(g_upload): would be released at exit
#include "traps.h"
static ID3D12Fence *g_upload, *g_fence;
static void Init(ID3D12Device *device) {
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&g_upload));
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&g_fence));
}
static void Cleanup() {
  if (g_upload) {
    g_upload->Release();
    g_upload = nullptr;
  }
}
struct Frame {
  ~Frame() {
    if (g_fence)
      g_fence->Signal(1);
  }
};
void Run(ID3D12Device *device) {
  Init(device);
  Frame f;
  Cleanup();
}
