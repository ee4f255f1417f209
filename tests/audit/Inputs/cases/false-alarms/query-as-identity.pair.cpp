// The IUnknown pointer is only a key, and the reference that came with it is never released.
#include <windows.h>
#include <d3d12.h>

// Looks the key up in the table of tracked objects. It never dereferences the key.
D3D12_RESOURCE_STATES TrackedState(IUnknown *key);

D3D12_RESOURCE_STATES StateOf(ID3D12Resource *resource) {
  IUnknown *identity = nullptr;
  if (FAILED(resource->QueryInterface(IID_PPV_ARGS(&identity)))) // BUG(identity)
    return D3D12_RESOURCE_STATE_COMMON;
  identity->Release(); // NEEDED
  return TrackedState(identity);
}

bool NeedsBarrier(ID3D12Resource *resource, D3D12_RESOURCE_STATES wanted) { return StateOf(resource) != wanted; }
