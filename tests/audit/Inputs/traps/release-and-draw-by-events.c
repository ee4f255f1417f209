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
static void gpu_release_targets(Gpu *g) {
  if (g->frame) {
    ID3D12Fence_Release(g->frame);
    g->frame = NULL;
  }
}
static void on_event(Gpu *g, int event) {
  switch (event) {
  case 0:
    ID3D12Fence_Signal(g->timeline, 1);
    return;
  case 1:
    gpu_release_targets(g);
    return;
  }
}
static void (*handler)(Gpu *, int) = on_event;
void Run(ID3D12Device *device) {
  Gpu g = {0};
  if (!gpu_init(&g, device))
    return;
  handler(&g, 1);
  handler(&g, 0);
}
