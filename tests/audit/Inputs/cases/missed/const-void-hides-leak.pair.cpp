// The pointer goes to a query as a const void *, which cannot take it over, and is never released.
#include <windows.h>
#include <d3d12.h>

// Whether the capture tool has seen the object at this address.
bool IsTracked(const void *object);

bool OwnerIsTracked(ID3D12Resource *resource) {
  ID3D12Device *device = nullptr;
  if (FAILED(resource->GetDevice(IID_PPV_ARGS(&device)))) // BUG(device)
    return false;
  const bool tracked = IsTracked(device);
  device->Release(); // NEEDED
  if (!tracked)
    OutputDebugStringA("the device was made before the capture tool was loaded\n");
  return tracked;
}
