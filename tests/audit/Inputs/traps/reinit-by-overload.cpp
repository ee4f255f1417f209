// REFUSED(g_frame): would be released at exit
// REFUSED(g_target): would be released at exit
// Only one of two overloads is called again after the teardown.
#include "traps.h"
static ID3D12Fence *g_frame, *g_target;
static bool Create(ID3D12Device *d) {
  return SUCCEEDED(
      d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&g_frame)));
}
static bool Create(ID3D12Device *d, int width) {
  return SUCCEEDED(
      d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&g_target)));
}
static void Cleanup() {
  if (g_target) {
    g_target->Release();
    g_target = nullptr;
  }
}
static void Draw() {
  g_frame->Signal(1);
  g_target->Signal(1);
}
void Run(ID3D12Device *d) {
  if (!Create(d) || !Create(d, 1))
    return;
  Draw();
  Cleanup();
  if (!Create(d, 2))
    return;
  Draw();
  Cleanup();
}
