// REFUSED(g_a): would be released at exit
// The destructor of a static object uses it.
#include "traps.h"
static ID3D12Fence *g_a, *g_b;
static void Init(ID3D12Device *device) {
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&g_a));
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&g_b));
}
static void Shutdown() {
  if (g_b) {
    g_b->Release();
    g_b = nullptr;
  }
}
namespace {
struct Stats {
  ~Stats() { Log("%d", (int)g_a->GetCompletedValue()); }
} g_stats;
} // namespace
void Run(ID3D12Device *device) {
  Init(device);
  Shutdown();
}
