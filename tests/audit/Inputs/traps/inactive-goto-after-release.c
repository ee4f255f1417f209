// Another configuration comes to the label with the fence released.
// REFUSED(f): may be unset
#define COBJMACROS
#include <d3d11.h>
#include <d3d12.h>
#include <dxgi1_6.h>
#include <stdlib.h>
int run(ID3D12Device *dev, int k) {
  ID3D12Fence *f = NULL;
  int ok = 0;
  if (FAILED(
          ID3D12Device_CreateFence(dev, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence, (void **)&f)))
    return 0;
  if (k)
    goto out;
  ID3D12Fence_Signal(f, 1);
  ID3D12Fence_Release(f);
#ifdef QUICK_EXIT
  goto out;
#endif
  return 1;
out:
  return ok;
}
