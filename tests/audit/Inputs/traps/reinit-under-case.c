// REFUSED(g_frame): has no teardown that is sure to come
// The pointer is made in one case of a switch, and its sibling always.
#define COBJMACROS
#include "traps.h"
#include <stdbool.h>
static ID3D12Fence *g_frame, *g_target;
enum { START, RESIZE };
static bool init(ID3D12Device *d, int why) {
  switch (why) {
  case START:
    if (FAILED(ID3D12Device_CreateFence(d, 0, D3D12_FENCE_FLAG_NONE,
                                        &IID_ID3D12Fence, (void **)&g_frame)))
      return false;
    break;
  default:
    break;
  }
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
  if (!init(d, START))
    return;
  draw();
  cleanup();
  if (!init(d, RESIZE))
    return;
  draw();
  cleanup();
}
