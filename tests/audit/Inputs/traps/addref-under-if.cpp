// REFUSED(fence): is also used in an inactive '#if' block
// BECOMES: Microsoft::WRL::ComPtr<ID3D12Fence> made;
// BECOMES: v.Set(made.Get());
// BECOMES: made.Reset();
// It is also built with -DBORROWS.
#include "traps.h"
struct View {
  ID3D12Fence *fence = nullptr;
  void Set(ID3D12Fence *given) {
    fence = given;
#ifndef BORROWS
    fence->AddRef();
#endif
  }
  ~View() {
#ifndef BORROWS
    if (fence)
      fence->Release();
#endif
  }
};
void Run(ID3D12Device *device) {
  ID3D12Fence *made = nullptr;
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&made))))
    return;
  View v;
  v.Set(made);
  made->Release();
  Log("done");
}
