// REFUSED(g_a): has no teardown that is sure
// The worker uses it until the caller has waited.
#define COBJMACROS
#include "traps.h"
static ID3D12Fence *g_a, *g_b;
static DWORD WINAPI worker(void *p) {
  for (int i = 0; i < 9; i++)
    ID3D12Fence_GetCompletedValue(g_a);
  return 0;
}
static void init(ID3D12Device *device) {
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&g_a);
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&g_b);
}
static void gpu_shutdown(void) {
  if (g_b) {
    ID3D12Fence_Release(g_b);
    g_b = NULL;
  }
}
void Run(ID3D12Device *device) {
  init(device);
  HANDLE t = CreateThread(0, 0, worker, 0, 0, 0);
  gpu_shutdown();
  WaitForSingleObject(t, INFINITE);
  CloseHandle(t);
}
