// REFUSED(lut): has no teardown that is sure to come
// A second setup without the optional argument does not make it again.
#define COBJMACROS
#include "traps.h"
struct ctx {
  ID3D12Fence *target;
  ID3D12Fence *lut;
};
static int ctx_init(struct ctx *c, ID3D12Device *dev, const void *lut_data) {
  if (FAILED(ID3D12Device_CreateFence(dev, 0, D3D12_FENCE_FLAG_NONE,
                                      &IID_ID3D12Fence, (void **)&c->target)))
    return 0;
  if (!lut_data)
    return 1;
  if (FAILED(ID3D12Device_CreateFence(dev, 0, D3D12_FENCE_FLAG_NONE,
                                      &IID_ID3D12Fence, (void **)&c->lut)))
    return 0;
  return 1;
}
static void ctx_destroy_targets(struct ctx *c) {
  if (c->target) {
    ID3D12Fence_Release(c->target);
    c->target = NULL;
  }
}
static void ctx_draw(struct ctx *c) {
  if (c->lut)
    ID3D12Fence_Signal(c->lut, 1);
}
void Run(ID3D12Device *dev) {
  struct ctx c = {0};
  if (!ctx_init(&c, dev, "x"))
    return;
  ctx_draw(&c);
  ctx_destroy_targets(&c);
  if (!ctx_init(&c, dev, NULL))
    return;
  ctx_draw(&c);
  ctx_destroy_targets(&c);
}
