// Another configuration hands the rest of the struct on.
// REFUSED(b): has no teardown that is sure to come after its last use
#define COBJMACROS
#include <d3d11.h>
#include <d3d12.h>
#include <dxgi1_6.h>
#include <stdlib.h>
typedef struct R {
  ID3D12Fence *a, *b;
} R;
static void drop_b(R *r);
R *r_new(ID3D12Device *dev) {
  R *r = calloc(1, sizeof *r);
  if (!r)
    return NULL;
  ID3D12Device_CreateFence(dev, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence, (void **)&r->a);
  ID3D12Device_CreateFence(dev, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence, (void **)&r->b);
  return r;
}
#ifdef DEFER
void defer_free(R *r);
#endif
void r_free(R *r) {
  if (r->a)
    ID3D12Fence_Release(r->a);
#ifdef DEFER
  defer_free(r); /* releases the rest when the GPU is done */
#else
  free(r);
#endif
}
