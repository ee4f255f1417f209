// REFUSED(m_timeline): has no teardown that is sure to come after its last use
#include "traps.h"
class R {
public:
  bool Init(ID3D12Device *device) {
    if (!m_timeline && FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE,
                                                  IID_PPV_ARGS(&m_timeline))))
      return false;
    return SUCCEEDED(
        device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&m_frame)));
  }
  void Shutdown() {
    if (m_frame) {
      m_frame->Release();
      m_frame = nullptr;
    }
  }

private:
  ID3D12Fence *m_timeline = nullptr;
  ID3D12Fence *m_frame = nullptr;
};
void Run(ID3D12Device *device) {
  R r;
  r.Init(device);
  r.Shutdown();
  r.Init(device);
  r.Shutdown();
}
