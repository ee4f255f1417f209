// BECOMES: SAFE_RELEASE(g_code); SAFE_RELEASE(g_blob); }
#include "traps.h"
#define SAFE_RELEASE(p) do { if (p) { (p)->Release(); (p) = nullptr; } } while (0)
static ID3D12Fence *g_fence;
static ID3DBlob *g_blob, *g_code;
void Init(ID3D12Device *device) {
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&g_fence));
  D3DCreateBlob(4, &g_blob);
}
void Swap() {
  ID3DBlob *fresh = nullptr;
  if (FAILED(D3DCreateBlob(4, &fresh)))
    return;
  if (g_code)
    Log("%d", (int)g_code->GetBufferSize());
  g_code = fresh;
}
void Shutdown() {
  SAFE_RELEASE(g_fence);
  SAFE_RELEASE(g_code);
  g_blob = nullptr;
}
