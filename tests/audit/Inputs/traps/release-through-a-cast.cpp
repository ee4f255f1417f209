// BECOMES: static_cast<IUnknown *>(fence.Detach())->Release();
// The release goes through a cast, and must not happen twice.
#include "traps.h"
void Run(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    return;
  fence->Signal(1);
  static_cast<IUnknown *>(fence)->Release();
}
