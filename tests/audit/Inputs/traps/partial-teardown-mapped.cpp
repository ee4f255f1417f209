// REFUSED(g_constants): would be released at exit
// The mapped memory is written after the only teardown.
#include "traps.h"
static const D3D12_HEAP_PROPERTIES kHeap = {D3D12_HEAP_TYPE_UPLOAD};
static const D3D12_RESOURCE_DESC kDesc = {};
static ID3D12Resource *g_constants, *g_upload;
static void *g_mapped;
void Init(ID3D12Device *device) {
  device->CreateCommittedResource(&kHeap, D3D12_HEAP_FLAG_NONE, &kDesc,
                                  D3D12_RESOURCE_STATE_COMMON, nullptr,
                                  IID_PPV_ARGS(&g_constants));
  g_constants->Map(0, nullptr, &g_mapped);
  device->CreateCommittedResource(&kHeap, D3D12_HEAP_FLAG_NONE, &kDesc,
                                  D3D12_RESOURCE_STATE_COMMON, nullptr,
                                  IID_PPV_ARGS(&g_upload));
}
void ReleaseUploadBuffers() {
  if (g_upload) {
    g_upload->Release();
    g_upload = nullptr;
  }
}
void Run(ID3D12Device *device) {
  Init(device);
  ReleaseUploadBuffers();
  memset(g_mapped, 0, 16);
}
