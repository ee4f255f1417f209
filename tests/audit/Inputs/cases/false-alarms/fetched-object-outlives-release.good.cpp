// A view holds its resource, which so survives the release of what GetResource gave.
#include <windows.h>
#include <d3d11.h>

UINT PriorityOf(ID3D11View *view) {
  ID3D11Resource *resource = nullptr;
  view->GetResource(&resource);
  resource->Release();
  return resource->GetEvictionPriority();
}
