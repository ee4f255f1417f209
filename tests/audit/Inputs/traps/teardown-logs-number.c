// BECOMES: if (c->b)
// BECOMES: ID3D12Fence_Release(c->b);
// A call that is given only literals cannot need the field.
#define COBJMACROS
#include "traps.h"
struct ctx {
  ID3D12Fence *a;
  ID3D12Fence *b;
};
static int ctx_init(struct ctx *c, ID3D12Device *dev) {
  if (FAILED(ID3D12Device_CreateFence(dev, 0, D3D12_FENCE_FLAG_NONE,
                                      &IID_ID3D12Fence, (void **)&c->a)))
    return 0;
  return SUCCEEDED(ID3D12Device_CreateFence(dev, 0, D3D12_FENCE_FLAG_NONE,
                                            &IID_ID3D12Fence, (void **)&c->b));
}
static void ctx_destroy(struct ctx *c) {
  if (c->a)
    ID3D12Fence_Release(c->a);
  Log("destroyed %d", 1);
  free(c);
}
void Run(ID3D12Device *dev) {
  struct ctx *c = calloc(1, sizeof *c);
  ctx_init(c, dev);
  ctx_destroy(c);
}
