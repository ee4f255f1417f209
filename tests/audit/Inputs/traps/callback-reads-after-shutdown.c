// REFUSED(timeline): has no teardown that is sure to come after its last use
#define COBJMACROS
#include "traps.h"
typedef struct {
  ID3D12Fence *timeline, *frame;
} Gpu;
static int gpu_init(Gpu *g, ID3D12Device *device) {
  return SUCCEEDED(ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE,
                                            &IID_ID3D12Fence,
                                            (void **)&g->timeline)) &&
         SUCCEEDED(ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE,
                                            &IID_ID3D12Fence,
                                            (void **)&g->frame));
}
static void gpu_destroy(Gpu *g) {
  if (g->frame)
    ID3D12Fence_Release(g->frame);
  g->frame = NULL;
}
static void report(Gpu *g) { ID3D12Fence_GetCompletedValue(g->timeline); }
static void session(ID3D12Device *device, void (*done)(Gpu *)) {
  Gpu g = {0};
  if (!gpu_init(&g, device))
    return;
  gpu_destroy(&g);
  done(&g);
}
void Run(ID3D12Device *device) { session(device, report); }
