// REFUSED(g_frame): has no teardown that is sure to come after its last use
#define COBJMACROS
#include "traps.h"
static ID3D12Fence *g_frame, *g_upload;
static void make_frame(ID3D12Device *device) {
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&g_frame);
}
static void make_upload(ID3D12Device *device) {
  ID3D12Device_CreateFence(device, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence,
                           (void **)&g_upload);
}
static void free_upload(void) {
  if (g_upload)
    ID3D12Fence_Release(g_upload);
  g_upload = NULL;
}
void Start(ID3D12Device *device) {
  make_frame(device);
  make_upload(device);
}
void Resize(ID3D12Device *device) {
  free_upload();
  make_upload(device);
}
void Draw(void) {
  ID3D12Fence_Signal(g_upload, ID3D12Fence_GetCompletedValue(g_frame));
}
