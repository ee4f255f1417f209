// Not this fault: a field is missing from a variadic release.
#define COBJMACROS
#include <d3d12.h>
#include <windows.h>

#include <stdarg.h>
static void release_n(int n, ...) {
  va_list ap;
  va_start(ap, n);
  while (n--) {
    IUnknown *u = va_arg(ap, IUnknown *);
    if (u)
      IUnknown_Release(u);
  }
  va_end(ap);
}
void once(ID3D12Device *d) {
  ID3D12Fence *a = NULL, *b = NULL;
  ID3D12Device_CreateFence(d, 0, 0, &IID_ID3D12Fence, (void **)&a);
  ID3D12Device_CreateFence(d, 0, 0, &IID_ID3D12Fence, (void **)&b);
  release_n(2, a, b);
}
