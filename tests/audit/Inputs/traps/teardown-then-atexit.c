// REFUSED(g_a): has no teardown that is sure
// A handler uses it at exit.
#define COBJMACROS
#include "traps.h"
static ID3D12Fence *g_a, *g_b;
static void stats(void) { Log("%d", (int)ID3D12Fence_GetCompletedValue(g_a)); }
static void init(ID3D12Device *device) {
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&g_a);
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&g_b);
  atexit(stats);
}
static void gpu_shutdown(void) {
  if (g_b) {
    ID3D12Fence_Release(g_b);
    g_b = NULL;
  }
}
void Run(ID3D12Device *device) {
  init(device);
  gpu_shutdown();
}
