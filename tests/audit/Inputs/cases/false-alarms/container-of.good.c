// Not this fault: a block that is handed out as its embedded base is freed with
// its fence.
#define COBJMACROS
#include <d3d12.h>
#include <stdlib.h>
#include <windows.h>

struct base {
  void (*destroy)(struct base *);
};
struct impl {
  ID3D12Fence *fence;
  struct base base;
};
static void destroy(struct base *b) {
  struct impl *x = CONTAINING_RECORD(b, struct impl, base);
  ID3D12Fence_Release(x->fence);
  free(x);
}
static struct base *make(ID3D12Device *d) {
  struct impl *x = calloc(1, sizeof *x);
  if (!x)
    abort();
  x->base.destroy = destroy;
  if (FAILED(ID3D12Device_CreateFence(d, 0, 0, &IID_ID3D12Fence,
                                      (void **)&x->fence)))
    abort();
  return &x->base;
}
void probe(ID3D12Device *d) {
  struct base *b = make(d);
  b->destroy(b);
}
