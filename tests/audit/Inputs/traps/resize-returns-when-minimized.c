// REFUSED(frame): has no teardown that is sure to come
// A resize may return between the teardown and the setup.
#define COBJMACROS
#include "traps.h"
#include <stdbool.h>
typedef struct R {
  int state;
  ID3D12Device *dev;
  ID3D12Fence *frame;
  ID3D12Fence *target;
} R;
static bool r_init(R *r, ID3D12Device *d) {
  if (FAILED(ID3D12Device_CreateFence(d, 0, D3D12_FENCE_FLAG_NONE,
                                      &IID_ID3D12Fence, (void **)&r->frame)))
    return false;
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
  if (r->target)
    ID3D12Fence_Signal(r->target, 1);
}
static void r_resize(R *r, ID3D12Device *d, int w) {
  r_destroy(r);
  if (w == 0)
    return;
  r_init(r, d);
}
void Run(ID3D12Device *d) {
  R r = {0};
  if (!r_init(&r, d))
    return;
  r_resize(&r, d, 0);
  r_draw(&r);
  r_destroy(&r);
}
