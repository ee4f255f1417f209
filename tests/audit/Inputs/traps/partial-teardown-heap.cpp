// REFUSED(g_rtvHeap): would be released at exit
// A descriptor in the heap is used after the only teardown.
#include "traps.h"
static const D3D12_HEAP_PROPERTIES kHeap = {D3D12_HEAP_TYPE_UPLOAD};
static const D3D12_RESOURCE_DESC kDesc = {};
static const D3D12_DESCRIPTOR_HEAP_DESC kViews = {
    D3D12_DESCRIPTOR_HEAP_TYPE_RTV, 1};
static ID3D12DescriptorHeap *g_rtvHeap;
static ID3D12Resource *g_upload;
static D3D12_CPU_DESCRIPTOR_HANDLE g_rtv;
void Init(ID3D12Device *device) {
  device->CreateDescriptorHeap(&kViews, IID_PPV_ARGS(&g_rtvHeap));
  g_rtv = g_rtvHeap->GetCPUDescriptorHandleForHeapStart();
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
void Run(ID3D12Device *device, ID3D12GraphicsCommandList *list) {
  Init(device);
  ReleaseUploadBuffers();
  list->OMSetRenderTargets(1, &g_rtv, FALSE, nullptr);
  list->DrawInstanced(3, 1, 0, 0);
}
