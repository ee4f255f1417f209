// REFUSED(a): may be unset, released or handed over on another path
#define COBJMACROS
#include "traps.h"
typedef struct {
  ID3D12Fence *a, *b;
} Pair;
static int pair_init(Pair *pair, ID3D12Device *device) {
  return SUCCEEDED(ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE,
                                            &IID_ID3D12Fence,
                                            (void **)&pair->a)) &&
         SUCCEEDED(ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE,
                                            &IID_ID3D12Fence,
                                            (void **)&pair->b));
}
static void pair_shutdown(Pair *pair) {
  if (pair->b)
    ID3D12Fence_Release(pair->b);
}
void Run(ID3D12Device *device) {
  Pair *pair = calloc(1, sizeof *pair);
  if (pair_init(pair, device))
    ID3D12Fence_Release(pair->a);
  pair_shutdown(pair);
  free(pair);
}
