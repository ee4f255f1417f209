// REFUSED(g_texture): would be released at exit
// REFUSED(g_upload): would be released at exit
#include "traps.h"
static ID3D12Fence *g_texture, *g_upload;
static int g_frame;
void OnInit(ID3D12Device *device) {
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&g_texture));
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&g_upload));
}
static void ReleaseUploadBuffers() {
  if (g_upload) {
    g_upload->Release();
    g_upload = nullptr;
  }
}
void OnFrame(ID3D12CommandQueue *queue) {
  queue->Signal(g_texture, 1);
  if (++g_frame == 1)
    ReleaseUploadBuffers();
}
