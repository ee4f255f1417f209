// The loop repeats only on a failure code (made by HRESULT_FROM_WIN32), when nothing was returned.
#include <windows.h>
#include <d3d12.h>
#include <mmdeviceapi.h>
#ifndef E_NOTFOUND
#define E_NOTFOUND HRESULT_FROM_WIN32(ERROR_NOT_FOUND)
#endif
BOOL open_endpoint(IMMDeviceEnumerator *all, LPCWSTR id, IMMDevice **out) {
  int tries = 5;
  HRESULT hr;
  while ((hr = all->lpVtbl->GetDevice(all, id, out)) == E_NOTFOUND) {
    if (tries-- > 0) {
      Sleep(100);
      continue;
    }
    break;
  }
  return SUCCEEDED(hr);
}
