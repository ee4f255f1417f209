// LACKS-HEADER
#include "lantern_export.h"
#include <d3d12.h>

class LANTERN_EXPORT Timer final {
public:
  UINT64 Read(ID3D12Device *device);
};

UINT64 Timer::Read(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)))) // BUG(fence)
    return 0;
  return fence->GetCompletedValue();
}
