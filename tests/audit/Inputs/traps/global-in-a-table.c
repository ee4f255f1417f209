// The table's loop releases the global.
#define COBJMACROS
#include "traps.h"
static ID3D12Fence *g_a, *g_b;
static ID3D12Fence **const g_all[] = {&g_b};
static void Init(ID3D12Device *d) {
  ID3D12Device_CreateFence(d, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&g_a);
  ID3D12Device_CreateFence(d, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&g_b);
}
static void Shutdown(void) {
  if (g_a) {
    ID3D12Fence_Release(g_a);
    g_a = NULL;
  }
}
void Run(ID3D12Device *d) {
  Init(d);
  Shutdown();
  if (*g_all[0]) {
    ID3D12Fence_Signal(*g_all[0], 1);
    ID3D12Fence_Release(*g_all[0]);
  }
}
