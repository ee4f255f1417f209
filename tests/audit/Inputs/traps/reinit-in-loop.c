// REFUSED(g_a): has no teardown that is sure
// BECOMES: g_b = NULL; } ID3D12Device_CreateFence
// The loop that would make it again may not run.
#define COBJMACROS
#include "traps.h"
static ID3D12Fence *g_a, *g_b;
static void init(ID3D12Device *device) {
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&g_a);
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&g_b);
}
static void gpu_shutdown(void) {
  if (g_b) {
    ID3D12Fence_Release(g_b);
    g_b = NULL;
  }
}
void Run(ID3D12Device *device, int again) {
  init(device);
  gpu_shutdown();
  for (int i = 0; i < again; i++)
    init(device);
  Log("%d", (int)ID3D12Fence_GetCompletedValue(g_a));
}
