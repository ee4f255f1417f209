// REFUSED(tex): has no teardown that is sure to come
// To set up one element does not fill another.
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
static void draw(struct ctx *c) { ID3D12Fence_Signal(c->tex, 1); }
void Run(ID3D12Device *dev) {
  struct ctx t[2] = {0};
  if (!ctx_init(&t[0], dev))
    return;
  ctx_free_staging(&t[0]);
  if (!ctx_init(&t[1], dev))
    return;
  draw(&t[0]);
  draw(&t[1]);
  ctx_free_staging(&t[1]);
}
