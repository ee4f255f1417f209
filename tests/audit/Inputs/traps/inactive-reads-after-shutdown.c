// REFUSED(g_timeline): has no teardown that is sure to come after its last use
#define COBJMACROS
// It is also built with -DSTATS.
#include "traps.h"
static ID3D12Fence *g_timeline, *g_frame;
static int gpu_init(ID3D12Device *device) {
  return SUCCEEDED(ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE,
                                            &IID_ID3D12Fence,
                                            (void **)&g_timeline)) &&
         SUCCEEDED(ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE,
                                            &IID_ID3D12Fence,
                                            (void **)&g_frame));
}
static void gpu_shutdown(void) {
  if (g_frame) {
    ID3D12Fence_Release(g_frame);
    g_frame = NULL;
  }
}
void print_stats(void) { ID3D12Fence_GetCompletedValue(g_timeline); }
void Run(ID3D12Device *device) {
  if (!gpu_init(device))
    return;
  gpu_shutdown();
#ifdef STATS
  print_stats();
#endif
}
