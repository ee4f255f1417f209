// REFUSED(g_texture): would be released at exit
// REFUSED(g_upload): would be released at exit
#include "traps.h"
static ID3D12Resource *g_texture, *g_upload;
static void LoadTexture(ID3D12Device *device) {
  D3D12_HEAP_PROPERTIES heap = {};
  D3D12_RESOURCE_DESC desc = {};
  if (FAILED(device->CreateCommittedResource(
          &heap, D3D12_HEAP_FLAG_NONE, &desc, D3D12_RESOURCE_STATE_COMMON,
          nullptr, IID_PPV_ARGS(&g_texture))))
    return;
  if (FAILED(device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc,
                                             D3D12_RESOURCE_STATE_COMMON,
                                             nullptr, IID_PPV_ARGS(&g_upload))))
    return;
  device->CreateShaderResourceView(g_texture, nullptr, {64});
}
static void DisposeUploaders() {
  if (g_upload) {
    g_upload->Release();
    g_upload = nullptr;
  }
}
void Run(ID3D12Device *device, ID3D12GraphicsCommandList *list) {
  LoadTexture(device);
  DisposeUploaders();
  list->SetGraphicsRootDescriptorTable(0, {64});
  list->DrawInstanced(3, 1, 0, 0);
}
