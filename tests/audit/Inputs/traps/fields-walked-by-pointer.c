// REFUSED(c): is in a struct whose fields are walked
// The loop releases fields that it does not name.
#define COBJMACROS
#include "traps.h"
typedef struct {
  ID3D12Fence *a, *b, *c;
} S;
static void Init(ID3D12Device *d, S *s) {
  ID3D12Device_CreateFence(d, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&s->a);
  ID3D12Device_CreateFence(d, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&s->b);
  ID3D12Device_CreateFence(d, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&s->c);
}
static void Destroy(S *s) {
  if (s->a) {
    ID3D12Fence_Release(s->a);
    s->a = NULL;
  }
}
static void DropRest(S *s) {
  for (ID3D12Fence **p = &s->b; p <= &s->c; p++)
    if (*p)
      ID3D12Fence_Release(*p);
}
void Run(ID3D12Device *d) {
  S s = {0};
  Init(d, &s);
  DropRest(&s);
  Destroy(&s);
}
