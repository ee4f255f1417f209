// BECOMES: for (auto &item : g_frames) { if (item) { item->Release(); item = nullptr; } }
#include "traps.h"
static ID3D12Fence *g_frames[2], *g_upload;
static void MakeFrames(ID3D12Device *device) {
  for (int i = 0; i < 2; ++i)
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&g_frames[i]));
}
static void MakeUpload(ID3D12Device *device) {
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&g_upload));
}
static void Cleanup() {
  if (g_upload)
    g_upload->Release();
  g_upload = nullptr;
}
void Run(ID3D12Device *device) {
  MakeFrames(device);
  MakeUpload(device);
  Cleanup();
}
