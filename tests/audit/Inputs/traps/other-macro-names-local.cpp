// REFUSED(fence): is also used in an inactive '#if' block
// BECOMES: b.Reset();
// The macro's other definition names the local.
#include "traps.h"
#ifdef DBG
#define MARK() queue->Signal(fence, 1)
#else
#define MARK()
#endif
void Run(ID3D12Device *dev, ID3D12CommandQueue *queue) {
  ID3D12Fence *fence = nullptr, *b = nullptr;
  if (FAILED(dev->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    return;
  MARK();
  if (FAILED(dev->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&b))))
    return;
  b->Release();
  fence->Release();
}
