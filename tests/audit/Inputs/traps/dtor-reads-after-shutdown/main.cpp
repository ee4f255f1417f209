// BECOMES: m_timeline->Release(); } bool Init
#include "traps.h"
class R {
public:
  ~R() {
    if (m_timeline)
      Log("frames %d", (int)m_timeline->GetCompletedValue());
  }
  bool Init(ID3D12Device *device) {
    return SUCCEEDED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE,
                                         IID_PPV_ARGS(&m_timeline))) &&
           SUCCEEDED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE,
                                         IID_PPV_ARGS(&m_frame)));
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
}
