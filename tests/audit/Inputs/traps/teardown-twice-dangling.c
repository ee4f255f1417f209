// REFUSED(timeline): leaks and is lent out, so a borrower may outlive its owner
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
  if (g->frame) {
    ID3D12Fence_Release(g->frame);
    g->frame = NULL;
  }
}
static void finish(Gpu *g, ID3D12Fence *wait) {
  gpu_destroy(g);
  ID3D12Fence_GetCompletedValue(wait);
}
void Run(ID3D12Device *device) {
  Gpu g = {0};
  if (!gpu_init(&g, device))
    return;
  finish(&g, g.timeline);
}
