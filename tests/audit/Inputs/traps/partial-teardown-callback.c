// REFUSED(tex): has no teardown that is sure to come
// A callback reads the texture, and nothing that the teardown releases.
#define COBJMACROS
#include "traps.h"
struct ctx {
  ID3D12Fence *upload;
  ID3D12Fence *tex;
};
static int ctx_init(struct ctx *c, ID3D12Device *dev) {
  if (FAILED(ID3D12Device_CreateFence(dev, 0, D3D12_FENCE_FLAG_NONE,
                                      &IID_ID3D12Fence, (void **)&c->upload)))
    return 0;
  if (FAILED(ID3D12Device_CreateFence(dev, 0, D3D12_FENCE_FLAG_NONE,
                                      &IID_ID3D12Fence, (void **)&c->tex)))
    return 0;
  return 1;
}
static void ctx_free_staging(struct ctx *c) {
  if (c->upload) {
    ID3D12Fence_Release(c->upload);
    c->upload = NULL;
  }
}
static void ctx_draw(struct ctx *c) { ID3D12Fence_Signal(c->tex, 1); }
struct ops {
  void (*draw)(void *);
};
static const struct ops ops = {(void (*)(void *))ctx_draw};
void Run(ID3D12Device *dev) {
  struct ctx *c = calloc(1, sizeof *c);
  if (!ctx_init(c, dev))
    return;
  ctx_free_staging(c);
  ops.draw(c);
  free(c);
}
