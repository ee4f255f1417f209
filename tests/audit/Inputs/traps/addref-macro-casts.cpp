// REFUSED(fence): needs an edit inside a macro
// BECOMES: Microsoft::WRL::ComPtr<ID3D12Fence> made;
// BECOMES: View v(made.Get());
#include "traps.h"
#define SAFE_ADDREF(p)                                                         \
  do {                                                                         \
    if (p)                                                                     \
      ((IUnknown *)(p))->AddRef();                                             \
  } while (0)
struct View {
  ID3D12Fence *fence;
  explicit View(ID3D12Fence *given) : fence(given) { SAFE_ADDREF(fence); }
  ~View() {
    if (fence)
      fence->Release();
  }
};
void Run(ID3D12Device *device) {
  ID3D12Fence *made = nullptr;
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&made))))
    return;
  {
    View v(made);
  }
  made->Release();
}
