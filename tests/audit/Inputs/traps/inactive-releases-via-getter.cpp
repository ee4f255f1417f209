// REFUSED(m_f): is also used in an inactive '#if' block
// It is also built with -DTIDY_EXIT.
#include "traps.h"
class Sync {
public:
  bool Init(ID3D12Device *device) {
    return SUCCEEDED(
        device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&m_f)));
  }
  ID3D12Fence *Fence() const { return m_f; }

private:
  ID3D12Fence *m_f = nullptr;
};
void Run(ID3D12Device *device) {
  Sync s;
  if (!s.Init(device))
    return;
  s.Fence()->Signal(1);
#ifdef TIDY_EXIT
  s.Fence()->Release();
#endif
}
