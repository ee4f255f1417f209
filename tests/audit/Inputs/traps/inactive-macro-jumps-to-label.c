// Another configuration comes to the label with the fence released.
// REFUSED(a): may be unset
#define COBJMACROS
#include <d3d11.h>
#include <d3d12.h>
#include <dxgi1_6.h>
#include <stdlib.h>
#define CHECK(x)                                                                                   \
  if (FAILED(x))                                                                                   \
  goto fail
HRESULT validate(void);
int init(ID3D12Device *dev) {
  ID3D12Fence *a = NULL;
  HRESULT hr =
      ID3D12Device_CreateFence(dev, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence, (void **)&a);
  CHECK(hr);
  CHECK(ID3D12Fence_Signal(a, 1));
  ID3D12Fence_Release(a);
#ifdef VALIDATE
  CHECK(validate());
#endif
  return 1;
fail:
  return 0;
}
