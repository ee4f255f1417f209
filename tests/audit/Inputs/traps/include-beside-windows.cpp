// The block for the debug layer is no place for a header that all configurations need.
// BECOMES: #include <d3d12.h> #include <wrl/client.h> #ifdef WITH_DEBUG_LAYER
#include <d3d12.h>

#ifdef WITH_DEBUG_LAYER
#include <dxgidebug.h>
#endif

void Probe(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (SUCCEEDED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    fence->Signal(1);
}
