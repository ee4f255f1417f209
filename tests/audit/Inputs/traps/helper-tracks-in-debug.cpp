// BECOMES: Microsoft::WRL::ComPtr<ID3D12Fence> fence;
// BECOMES: queue->Signal(fence.Get(), 1);
// BECOMES: SafeRelease(*fence.GetAddressOf());
// It is also built with -DTRACK_OBJECTS.
#include "traps.h"
template <class T> void SafeRelease(T *&p) {
  if (!p)
    return;
#ifdef TRACK_OBJECTS
  Log("forget object");
#endif
  p->Release();
  p = nullptr;
}
void Run(ID3D12Device *device, ID3D12CommandQueue *queue) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    return;
  queue->Signal(fence, 1);
  SafeRelease(fence);
}
