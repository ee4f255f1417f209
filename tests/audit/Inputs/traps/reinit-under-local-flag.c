// REFUSED(g_frame): has no teardown that is sure to come
// A local says that this is the first call, which alone makes the pointer.
#define COBJMACROS
#include "traps.h"
static ID3D12Fence *g_frame, *g_target;
static int g_count;
static int init(ID3D12Device *d) {
  int first = g_count++ == 0;
  if (first &&
      FAILED(ID3D12Device_CreateFence(d, 0, D3D12_FENCE_FLAG_NONE,
                                      &IID_ID3D12Fence, (void **)&g_frame)))
    return 0;
  return SUCCEEDED(ID3D12Device_CreateFence(
      d, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence, (void **)&g_target));
}
static void cleanup(void) {
  if (g_target)
    ID3D12Fence_Release(g_target);
  g_target = NULL;
}
static void draw(void) {
  ID3D12Fence_Signal(g_frame, 1);
  ID3D12Fence_Signal(g_target, 1);
}
void Run(ID3D12Device *d) {
  if (!init(d))
    return;
  draw();
  cleanup();
  if (!init(d))
    return;
  draw();
  cleanup();
}
