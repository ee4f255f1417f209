// BECOMES: &IID_ID3D12Fence, (void **)&b))) {
// BECOMES: ID3D12Fence_Release(a);
// The helper does more than release.
#define COBJMACROS
#include "traps.h"
static int g_live;
static void Drop(ID3D12Fence *f) {
  ID3D12Fence_Release(f);
  --g_live;
}
static void Go(ID3D12Device *d) {
  ID3D12Fence *a = NULL;
  if (FAILED(ID3D12Device_CreateFence(d, 0, D3D12_FENCE_FLAG_NONE,
                                      &IID_ID3D12Fence, (void **)&a)))
    return;
  ID3D12Fence *b = NULL;
  if (FAILED(ID3D12Device_CreateFence(d, 0, D3D12_FENCE_FLAG_NONE,
                                      &IID_ID3D12Fence, (void **)&b)))
    return;
  g_live += 2;
  Drop(a);
  Drop(b);
}
void Run(ID3D12Device *d) {
  Go(d);
  Log("%d", g_live);
}
