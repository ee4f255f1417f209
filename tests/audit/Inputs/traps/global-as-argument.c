// REFUSED(g_frame): has no teardown that is sure to come
// A function calls the teardown, and then uses the global that it was given.
#define COBJMACROS
#include "traps.h"
static ID3D12Fence *g_frame, *g_target;
static int init(ID3D12Device *d) {
  if (FAILED(ID3D12Device_CreateFence(d, 0, D3D12_FENCE_FLAG_NONE,
                                      &IID_ID3D12Fence, (void **)&g_frame)))
    return 0;
  return SUCCEEDED(ID3D12Device_CreateFence(
      d, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence, (void **)&g_target));
}
static void shutdown_gfx(void) {
  if (g_target)
    ID3D12Fence_Release(g_target);
  g_target = NULL;
}
static void finish(ID3D12Fence *last) {
  shutdown_gfx();
  ID3D12Fence_Signal(last, 1);
}
void Run(ID3D12Device *d) {
  if (!init(d))
    return;
  ID3D12Fence_Signal(g_target, 1);
  finish(g_frame);
}
