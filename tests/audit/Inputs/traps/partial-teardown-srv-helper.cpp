// REFUSED(g_texture): would be released at exit
// A draw after the only teardown reads the view that a helper made.
#include "traps.h"
static const D3D12_HEAP_PROPERTIES kHeap = {D3D12_HEAP_TYPE_UPLOAD};
static const D3D12_RESOURCE_DESC kDesc = {};
static ID3D12Resource *g_texture, *g_upload;
static void MakeSrv(ID3D12Device *device, ID3D12Resource *r,
                    ID3D12DescriptorHeap *heap) {
  device->CreateShaderResourceView(r, nullptr,
                                   heap->GetCPUDescriptorHandleForHeapStart());
}
void Init(ID3D12Device *device, ID3D12DescriptorHeap *heap) {
  device->CreateCommittedResource(&kHeap, D3D12_HEAP_FLAG_NONE, &kDesc,
                                  D3D12_RESOURCE_STATE_COMMON, nullptr,
                                  IID_PPV_ARGS(&g_texture));
  MakeSrv(device, g_texture, heap);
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
void Run(ID3D12Device *device, ID3D12GraphicsCommandList *list,
         ID3D12DescriptorHeap *heap) {
  Init(device, heap);
  ReleaseUploadBuffers();
  list->DrawInstanced(3, 1, 0, 0);
}
