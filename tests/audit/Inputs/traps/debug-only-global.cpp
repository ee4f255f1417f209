// REFUSED(g_debug): would be released at exit
// REFUSED(g_frame): would be released at exit
// It is also built with -DNDEBUG.
#include "traps.h"
static ID3D12Fence *g_frame;
#ifndef NDEBUG
static ID3D12Fence *g_debug;
#endif
static void Init(ID3D12Device *device) {
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&g_frame));
#ifndef NDEBUG
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&g_debug));
#endif
}
static void Shutdown() {
  if (g_frame) {
    g_frame->Release();
    g_frame = nullptr;
  }
}
void Run(ID3D12Device *device) {
  Init(device);
  Shutdown();
}
