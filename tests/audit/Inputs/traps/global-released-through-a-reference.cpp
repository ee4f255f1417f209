// REFUSED(g_a): would be released at exit
// REFUSED(g_b): would be released at exit
// The teardown has a release already.
#include "traps.h"
static ID3D12Fence *g_a, *g_b;
static void Destroy(IUnknown &object) { object.Release(); }
static void Init(ID3D12Device *device) {
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&g_a));
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&g_b));
}
static void Shutdown() {
  if (g_a) {
    g_a->Release();
    g_a = nullptr;
  }
}
static void Finish() {
  if (g_b)
    Destroy(*g_b);
}
void Run(ID3D12Device *device) {
  Init(device);
  Finish();
  Shutdown();
}
