// REFUSED(frame): has no teardown that is sure to come
// A local that is set later says whether the pointer is made again.
#define COBJMACROS
#include "traps.h"
#include <stdbool.h>
typedef struct R {
  int state;
  ID3D12Fence *frame;
  ID3D12Fence *target;
} R;
static bool r_init(R *r, ID3D12Device *d) {
  bool first = false;
  if (!r->state) {
    first = true;
    r->state = 1;
  }
  if (first) {
    if (FAILED(ID3D12Device_CreateFence(d, 0, D3D12_FENCE_FLAG_NONE,
                                        &IID_ID3D12Fence, (void **)&r->frame)))
      return false;
  }
  return SUCCEEDED(ID3D12Device_CreateFence(
      d, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence, (void **)&r->target));
}
static void r_destroy(R *r) {
  if (r->target)
    ID3D12Fence_Release(r->target);
  r->target = NULL;
}
static void r_draw(R *r) {
  ID3D12Fence_Signal(r->frame, 1);
  ID3D12Fence_Signal(r->target, 1);
}
void Run(ID3D12Device *d) {
  R r = {0};
  if (!r_init(&r, d))
    return;
  r_draw(&r);
  r_destroy(&r);
  if (!r_init(&r, d))
    return;
  r_draw(&r);
  r_destroy(&r);
}
