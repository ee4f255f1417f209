// REFUSED(fence): is still needed after its release or hand-over, when a smart
// BECOMES: Microsoft::WRL::ComPtr<ID3D12Fence> made;
// BECOMES: r.Init(made.Get());
#include "traps.h"
#include <memory>
struct Pass {
  virtual ~Pass() = default;
};
struct Renderer {
  std::unique_ptr<Pass> pass;
  ID3D12Fence *fence = nullptr;
  void Init(ID3D12Fence *shared) {
    fence = shared;
    fence->AddRef();
  }
  ~Renderer() {
    if (fence)
      fence->Release();
  }
};
struct ShadowPass : Pass {
  Renderer &owner;
  ShadowPass(Renderer &r) : owner(r) {}
  ~ShadowPass() override { owner.fence->Signal(1); }
};
void Run(ID3D12Device *device) {
  ID3D12Fence *made = nullptr;
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&made))))
    return;
  {
    Renderer r;
    r.Init(made);
    r.pass.reset(new ShadowPass(r));
  }
  made->Release();
}
