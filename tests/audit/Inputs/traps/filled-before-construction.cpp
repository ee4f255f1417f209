// REFUSED(m_fence): may be filled here, before its constructor would
// A smart pointer would be constructed after it is filled.
#include "traps.h"
class Sync {
public:
  explicit Sync(ID3D12Device *device)
      : m_status(device->CreateFence(0, D3D12_FENCE_FLAG_NONE,
                                     IID_PPV_ARGS(&m_fence))) {}
  ~Sync() {
    if (SUCCEEDED(m_status))
      m_fence->Release();
  }
  void Signal() {
    if (SUCCEEDED(m_status))
      m_fence->Signal(1);
  }

private:
  HRESULT m_status;
  ID3D12Fence *m_fence;
};
void Run(ID3D12Device *device) {
  Sync s(device);
  s.Signal();
}
