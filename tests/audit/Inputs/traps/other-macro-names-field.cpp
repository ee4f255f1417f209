// REFUSED(m_fence): is also used in an inactive '#if' block
// The macro's other definition names the field.
#include "traps.h"
#ifdef DBG
#define MARK() m_queue->Signal(m_fence, 1)
#else
#define MARK() ((void)0)
#endif
struct R {
  ID3D12CommandQueue *m_queue;
  ID3D12Fence *m_fence = nullptr;
  void Init(ID3D12Device *dev) {
    dev->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&m_fence));
    MARK();
  }
  ~R() {
    if (m_fence)
      m_fence->Release();
  }
};
void Run(ID3D12Device *dev, ID3D12CommandQueue *queue) {
  R r;
  r.m_queue = queue;
  r.Init(dev);
}
