// REFUSED(g_timeline): would be released at exit
// REFUSED(g_frame): would be released at exit
#include "traps.h"
static ID3D12Fence *g_timeline, *g_frame;
static bool Init(ID3D12Device *device) {
  return SUCCEEDED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE,
                                       IID_PPV_ARGS(&g_timeline))) &&
         SUCCEEDED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE,
                                       IID_PPV_ARGS(&g_frame)));
}
static void Shutdown() {
  if (g_frame) {
    g_frame->Release();
    g_frame = nullptr;
  }
}
struct Report {
  Report() { g_timeline->GetCompletedValue(); }
};
void Run(ID3D12Device *device) {
  if (!Init(device))
    return;
  Shutdown();
  Report r;
}
