// BECOMES: Microsoft::WRL::ComPtr<ID3D12Fence> fence;
// BECOMES: GFX_PPV_ARGS(fence.GetAddressOf())
// It is also built with -DCONSOLE.
#include "traps.h"
#ifdef CONSOLE
#define GFX_PPV_ARGS(pp) __uuidof(**(pp)), reinterpret_cast<void **>(pp)
#else
#define GFX_PPV_ARGS(pp) IID_PPV_ARGS(pp)
#endif
void Run(ID3D12Device *device, ID3D12CommandQueue *queue) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, GFX_PPV_ARGS(&fence))))
    return;
  queue->Signal(fence, 1);
  fence->Release();
}
