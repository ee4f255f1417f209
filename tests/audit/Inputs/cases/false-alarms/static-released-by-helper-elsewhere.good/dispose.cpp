// The helper.
#include <windows.h>
#include <d3d12.h>

void Dispose(IUnknown *object) {
  if (object)
    object->Release();
}
