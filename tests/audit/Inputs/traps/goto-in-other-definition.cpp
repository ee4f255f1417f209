// REFUSED(fence): would have its constructor jumped over
// In another configuration, the macro jumps past the declaration.
#include "traps.h"
#ifdef STRICT_CHECKS
#define CHECK(x)                                                               \
  if (FAILED(x))                                                               \
  goto fail
#else
#define CHECK(x) (void)(x)
#endif
void Run(ID3D12Device *device, ID3D12CommandQueue *queue) {
  CHECK(queue->Signal(nullptr, 0));
  ID3D12Fence *fence;
  fence = nullptr;
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
  if (fence)
    fence->Release();
fail:
  Log("end");
}
