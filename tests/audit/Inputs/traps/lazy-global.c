// REFUSED(g_timeline): has no teardown that is sure to come after its last use
#define COBJMACROS
#include "traps.h"
static ID3D12Fence *g_timeline, *g_frame;
static int gpu_init(ID3D12Device *device) {
  if (g_timeline == NULL &&
      FAILED(ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE,
                                      &IID_ID3D12Fence, (void **)&g_timeline)))
    return 0;
  return SUCCEEDED(ID3D12Device_CreateFence(
      device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence, (void **)&g_frame));
}
static void gpu_shutdown(void) {
  if (g_frame) {
    ID3D12Fence_Release(g_frame);
    g_frame = NULL;
  }
}
void Run(ID3D12Device *device) {
  gpu_init(device);
  gpu_shutdown();
  gpu_init(device);
  gpu_shutdown();
}
