// REFUSED(info): has no teardown that is sure to come after its last use
#define COBJMACROS
// It is also built with -DNDEBUG.
#include "traps.h"
typedef struct {
  ID3D12Fence *frame;
#ifndef NDEBUG
  ID3D12Fence *info;
#endif
} gpu;
static void gpu_init(gpu *g, ID3D12Device *device) {
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&g->frame);
#ifndef NDEBUG
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&g->info);
#endif
}
static void gpu_destroy(gpu *g) {
  if (g->frame) {
    ID3D12Fence_Release(g->frame);
    g->frame = NULL;
  }
}
void Run(ID3D12Device *device) {
  gpu g = {0};
  gpu_init(&g, device);
  gpu_destroy(&g);
}
