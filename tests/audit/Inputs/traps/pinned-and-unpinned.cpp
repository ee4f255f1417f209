// REFUSED(fence): is still needed after its release or hand-over
#include "traps.h"
struct Page {
  explicit Page(ID3D12Device *device) {
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
  }
  ~Page() {
    if (fence)
      fence->Release();
  }
  ID3D12Fence *Pin() {
    fence->AddRef();
    return fence;
  }
  void Unpin() { fence->Release(); }
  void Touch() { fence->Signal(1); }
  ID3D12Fence *fence = nullptr;
};
void Unpin(Page &page) { page.Unpin(); }
void Touch(Page &page) { page.Touch(); }
