// Correct: found is not negative once the loop has kept an adapter.
#include <d3d12.h>
#include <dxgi1_4.h>
int run(IDXGIFactory1 *f, UINT want) {
  IDXGIAdapter1 *a = nullptr;
  int found = -1;
  for (UINT i = 0; i < 16 && f->EnumAdapters1(i, &a) == S_OK; i++) {
    DXGI_ADAPTER_DESC1 x;
    a->GetDesc1(&x);
    if (x.VendorId == want) {
      found = (int)i;
      break;
    }
    a->Release();
  }
  if (found < 0)
    return -1;
  a->Release();
  return found;
}
