// REFUSED(g_a): has no teardown that is sure
// The case that would make it again may be skipped.
#define COBJMACROS
#include "traps.h"
static ID3D12Fence *g_a, *g_b;
void app_init(ID3D12Device *device) {
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&g_a);
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&g_b);
}
static void release_loader(void) {
  if (g_b) {
    ID3D12Fence_Release(g_b);
    g_b = NULL;
  }
}
void app_loaded(void) { release_loader(); }
void app_frame(void) { ID3D12Fence_GetCompletedValue(g_a); }
int main(void) {
  extern ID3D12Device *device;
  app_init(device);
  for (int i = 0; i < 3; i++) {
    switch (i) {
    case 0:
      app_loaded();
      break;
    case 1:
      if (rand())
        break;
      app_init(device);
      break;
    default:
      app_frame();
    }
  }
}
