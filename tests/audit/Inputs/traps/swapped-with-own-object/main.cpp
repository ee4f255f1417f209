// BECOMES: Microsoft::WRL::ComPtr<ID3D12Fence> fence;
// BECOMES: Microsoft::WRL::ComPtr<IProfiler> profiler;
// BECOMES: CreateProfiler(profiler.GetAddressOf());
// BECOMES: fence.Reset();
#include "traps.h"
struct IProfiler : IUnknown {
  virtual void Mark() = 0;
};
HRESULT CreateProfiler(IProfiler **out);
struct App {
  ID3D12Fence *fence = nullptr;
  IProfiler *profiler = nullptr;
  void Init(ID3D12Device *device) {
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
    CreateProfiler(&profiler);
  }
  ~App() {
    if (fence)
      fence->Release();
    if (profiler)
      profiler->Release();
  }
};
void Run(ID3D12Device *device) {
  App a;
  a.Init(device);
}
