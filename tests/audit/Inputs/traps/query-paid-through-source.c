// REFUSED(q): is also released or used wrongly
// The query's reference is released through the first pointer.
#define COBJMACROS
#include "traps.h"
void Run(ID3D12Device *d) {
  ID3D12Fence *p = NULL;
  if (FAILED(ID3D12Device_CreateFence(d, 0, D3D12_FENCE_FLAG_NONE,
                                      &IID_ID3D12Fence, (void **)&p)))
    return;
  ID3D12Pageable *q = NULL;
  if (SUCCEEDED(
          ID3D12Fence_QueryInterface(p, &IID_ID3D12Pageable, (void **)&q))) {
    Log("supported");
    ID3D12Fence_Release(p);
  }
  ID3D12Fence_Release(p);
}
