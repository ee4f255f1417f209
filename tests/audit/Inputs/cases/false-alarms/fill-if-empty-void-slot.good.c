// Not this fault: a (REFIID, void **) helper fills a slot that is full.
#define COBJMACROS
#include <d3d12.h>
#include <windows.h>

static HRESULT ensure(ID3D12Device *d, REFIID iid, void **slot) {
  if (*slot)
    return S_FALSE;
  return ID3D12Device_CreateFence(d, 0, 0, iid, slot);
}
void twice(ID3D12Device *d) {
  ID3D12Fence *f = NULL;
  ensure(d, &IID_ID3D12Fence, (void **)&f);
  ensure(d, &IID_ID3D12Fence, (void **)&f);
  if (f)
    ID3D12Fence_Release(f);
}
