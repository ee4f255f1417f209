// The loop releases fields that it does not name.
#define COBJMACROS
#include <d3d12.h>
typedef struct {
  ID3D12Fence *a, *b;
} S;
static void Init(ID3D12Device *d, S *s) {
  ID3D12Device_CreateFence(d, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&s->a);
  ID3D12Device_CreateFence(d, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&s->b);
}
static void Destroy(S *s) {
  ID3D12Fence **all = (ID3D12Fence **)s;
  if (all[1])
    ID3D12Fence_Release(all[1]);
  if (s->a) {
    ID3D12Fence_Release(s->a);
    s->a = NULL;
  }
}
void Run(ID3D12Device *d) {
  S s = {0};
  Init(d, &s);
  Destroy(&s);
}
