// REFUSED(f): is still needed after its release or hand-over, when a smart
#include "traps.h"
struct T {
  ID3D12Fence *f = nullptr;
  ~T() {
    if (f)
      f->Release();
  }
  void CopyFrom(const T &src, ID3D12Device *device) {
    ID3D12Fence *old = f;
    if (src.f)
      src.f->Signal(1);
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f));
    if (old)
      old->Release();
  }
};
void Run(ID3D12Device *device) {
  T t;
  t.CopyFrom(t, device);
  t.CopyFrom(t, device);
}
