// BECOMES: fence.Reset();
// The cleanup function would run before the destructor of a ComPtr.
#include "traps.h"
static void EndZone(int *) { Log("zone ends"); }
void Run(ID3D12Device *device, ID3D12GraphicsCommandList *list,
         ID3D12CommandQueue *queue) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    return;
  __attribute__((cleanup(EndZone))) int zone = 0;
  fence->Signal(1);
  fence->Release();
}
