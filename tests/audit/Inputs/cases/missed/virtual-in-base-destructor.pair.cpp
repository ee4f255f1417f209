#include <d3d11.h>
#include <d3d12.h>
#include <dxgi1_4.h>
#include <windows.h>
struct Object {
  virtual ~Object() { Destroy(); }
  virtual void Destroy() {}
};
struct Timeline : Object {
  ID3D12Fence *fence = nullptr; // BUG(fence)
  explicit Timeline(ID3D12Device *d) {
    d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
  }
  ~Timeline() override { Destroy(); } // NEEDED

  void Destroy() override {
    if (fence)
      fence->Release();
    fence = nullptr;
  }
};
void Run(ID3D12Device *d) { Timeline t(d); }
