// BECOMES: Microsoft::WRL::ComPtr<ID3D12Fence> fence;
// BECOMES: { fence = given; }
// BECOMES: Microsoft::WRL::ComPtr<ID3D12Fence> made;
// BECOMES: v.Set(made.Get());
#include "traps.h"
struct View {
  ID3D12Fence *fence = nullptr;
  void Set(ID3D12Fence *given) {
    fence = given;
    static_cast<IUnknown *>(fence)->AddRef();
  }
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
    View v;
    v.Set(made);
  }
  made->Release();
}
