// REFUSED(g_texture): would be released at exit
// An exported function reads the texture after the uploads are released.
#include "traps.h"
static ID3D12Fence *g_upload, *g_texture;
static void ReleaseUploads() {
  if (g_upload) {
    g_upload->Release();
    g_upload = nullptr;
  }
}
static bool Create(ID3D12Device *dev) {
  return SUCCEEDED(dev->CreateFence(0, D3D12_FENCE_FLAG_NONE,
                                    IID_PPV_ARGS(&g_upload))) &&
         SUCCEEDED(dev->CreateFence(0, D3D12_FENCE_FLAG_NONE,
                                    IID_PPV_ARGS(&g_texture)));
}
extern "C" bool PluginLoad(ID3D12Device *dev) {
  if (!Create(dev))
    return false;
  ReleaseUploads();
  return true;
}
extern "C" void PluginRender() { g_texture->Signal(1); }
