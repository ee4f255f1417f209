// The sibling is released once for each user, so its place is no teardown.
// REFUSED(b): has no teardown that is sure to come after its last use
#define COBJMACROS
#include <d3d11.h>
#include <d3d12.h>
#include <dxgi1_6.h>
#include <stdlib.h>
typedef struct {
  int refs;
  ID3D12Fence *a, *b;
} Obj;
Obj *obj_new(ID3D12Device *dev) {
  Obj *o = calloc(1, sizeof *o);
  if (!o)
    return NULL;
  o->refs = 1;
  ID3D12Device_CreateFence(dev, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence, (void **)&o->a);
  ID3D12Device_CreateFence(dev, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence, (void **)&o->b);
  return o;
}
void obj_retain(Obj *o) {
  o->refs++;
  if (o->a)
    ID3D12Fence_AddRef(o->a);
}
void obj_signal(Obj *o) {
  if (o->b)
    ID3D12Fence_Signal(o->b, 1);
}
void obj_release(Obj *o) {
  if (o->a)
    ID3D12Fence_Release(o->a);
  if (--o->refs == 0)
    free(o);
}
