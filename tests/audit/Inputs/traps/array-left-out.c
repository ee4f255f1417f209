// BECOMES: for (size_t i = 0; i < sizeof(ring->fences) / sizeof(ring->fences[0]); ++i) { if (ring->fences[i]) ID3D12Fence_Release(ring->fences[i]);
// The teardown frees the owner, so it does not matter who makes the sibling.
#define COBJMACROS
#include "traps.h"
typedef struct {
  ID3D12Fence *fences[3], *idle;
} Ring;
Ring *ring_create(ID3D12Device *device) {
  Ring *ring = calloc(1, sizeof *ring);
  for (int i = 0; i < 3; ++i)
    ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                             (void **)&ring->fences[i]);
  return ring;
}
void ring_start(Ring *ring, ID3D12Device *device) {
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&ring->idle);
}
void ring_destroy(Ring *ring) {
  if (ring->idle)
    ID3D12Fence_Release(ring->idle);
  free(ring);
}
