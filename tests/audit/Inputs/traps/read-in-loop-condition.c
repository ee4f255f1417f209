// REFUSED(g_b): has no teardown that is sure to come after its last use
#define COBJMACROS
#include "traps.h"
#include <stdlib.h>
#include <string.h>
static ID3D12Fence *g_a, *g_b;
static void init(ID3D12Device *device) {
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&g_a);
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&g_b);
}
static void release_a(void) {
  if (g_a) {
    ID3D12Fence_Release(g_a);
    g_a = NULL;
  }
}
void Run(ID3D12Device *device) {
  int n = 0;
  init(device);
again:
  if (g_b)
    ID3D12Fence_Signal(g_b, 1);
  if (n++ == 0) {
    release_a();
    goto again;
  }
}
