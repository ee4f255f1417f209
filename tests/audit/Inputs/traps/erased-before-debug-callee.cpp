// BECOMES: Microsoft::WRL::ComPtr<ID3D12Fence> fence;
// BECOMES: queue->Signal(fence.Get(), 1);
// BECOMES: fence.Reset();
// It is also built with -D_DEBUG.
#include "traps.h"
static void ReportLiveObjects() {
#ifdef _DEBUG
  Log("live objects");
#endif
}
void Run(ID3D12Device *device, ID3D12CommandQueue *queue) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    return;
  queue->Signal(fence, 1);
  fence->Release();
  ReportLiveObjects();
}
