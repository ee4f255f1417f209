// REFUSED(g_fence): would be released at exit
// REFUSED(g_a): would be released at exit
#include "traps.h"
#include <memory>
static ID3D12Fence *g_a, *g_fence;
static void Init(ID3D12Device *device) {
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&g_a));
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&g_fence));
}
static void Shutdown() {
  if (g_a) {
    g_a->Release();
    g_a = nullptr;
  }
}
struct Scene {
  ~Scene() {
    if (g_fence)
      g_fence->Signal(1);
  }
};
void Run(ID3D12Device *device) {
  Init(device);
  auto s = std::make_unique<Scene>();
  Shutdown();
  s.reset();
}
