// REFUSED(timeline): has no teardown that is sure to come after its last use
#define COBJMACROS
#include "traps.h"
typedef struct {
  ID3D12Fence *timeline, *frame;
} Gpu;
static int gpu_init(Gpu *g, ID3D12Device *device, int first) {
  if (first &&
      FAILED(ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE,
                                      &IID_ID3D12Fence, (void **)&g->timeline)))
    return 0;
  return SUCCEEDED(ID3D12Device_CreateFence(
      device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence, (void **)&g->frame));
}
static void gpu_release(Gpu *g) {
  if (g->frame) {
    ID3D12Fence_Release(g->frame);
    g->frame = NULL;
  }
}
static void draw(Gpu *g) { ID3D12Fence_Signal(g->timeline, 1); }
void Run(ID3D12Device *device) {
  Gpu g = {0};
  if (!gpu_init(&g, device, 1))
    return;
  gpu_release(&g);
  if (!gpu_init(&g, device, 0))
    return;
  draw(&g);
  gpu_release(&g);
}
