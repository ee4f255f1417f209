// REFUSED(fence): is still needed after its release or hand-over, when a smart
#include "traps.h"
template <class T> struct Resource {
  ~Resource() { static_cast<T *>(this)->Destroy(); }
};
struct Sync : Resource<Sync> {
  ID3D12Fence *fence = nullptr;
  void Destroy() {
    if (fence) {
      fence->GetCompletedValue();
      fence->Release();
      fence = nullptr;
    }
  }
};
void Run(ID3D12Device *device) {
  Sync s;
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&s.fence));
}
