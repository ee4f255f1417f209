// A status that equals a wrapped system error is a failure, and brings no object.
#include <windows.h>
#include <d3d12.h>

// Microsoft's SDK has it as a function.
#undef HRESULT_FROM_WIN32
HRESULT HRESULT_FROM_WIN32(unsigned long code);
bool Patient();

HRESULT Open(ID3D12Device *device, HANDLE shared, ID3D12Fence **fence) {
  HRESULT status;
  while ((status = device->OpenSharedHandle(shared, IID_PPV_ARGS(fence))) == HRESULT_FROM_WIN32(ERROR_NOT_FOUND) &&
         Patient()) {
  }
  return status;
}
