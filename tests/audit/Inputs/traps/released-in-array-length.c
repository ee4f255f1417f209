// The length of the array releases it.
#define COBJMACROS
#include "traps.h"
static int N(ID3D12Fence *f) {
  ID3D12Fence_Release(f);
  return 2;
}
void Run(ID3D12Device *d) {
  ID3D12Fence *p = NULL;
  if (FAILED(ID3D12Device_CreateFence(d, 0, D3D12_FENCE_FLAG_NONE,
                                      &IID_ID3D12Fence, (void **)&p)))
    return;
  char buf[N(p)];
  buf[0] = 0;
  Log("x");
}
