// A resource holds its device, which so survives the release of what GetDevice gave.
#include <windows.h>
#include <d3d12.h>

UINT NodesOf(ID3D12Resource *resource) {
  ID3D12Device *device = nullptr;
  if (FAILED(resource->GetDevice(IID_PPV_ARGS(&device))))
    return 0;
  device->Release();
  return device->GetNodeCount();
}
