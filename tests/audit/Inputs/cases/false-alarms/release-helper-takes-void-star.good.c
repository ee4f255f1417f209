// Not this fault: a helper that takes the pointer's address as void * only
// nulls it.
#define COBJMACROS
#include <d3d12.h>
#include <windows.h>

static void drop(void *pp) {
  IUnknown **u = pp;
  if (*u)
    IUnknown_Release(*u);
  *u = NULL;
}
void once(ID3D12Device *d) {
  ID3D12Fence *f = NULL;
  if (FAILED(ID3D12Device_CreateFence(d, 0, 0, &IID_ID3D12Fence, (void **)&f)))
    return;
  drop(&f);
}
