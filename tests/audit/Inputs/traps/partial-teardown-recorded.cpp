// REFUSED(g_readback): would be released at exit
// The copy into it is submitted after the only teardown.
#include "traps.h"
static const D3D12_HEAP_PROPERTIES kHeap = {D3D12_HEAP_TYPE_UPLOAD};
static const D3D12_RESOURCE_DESC kDesc = {};
static ID3D12Resource *g_readback, *g_upload;
void Init(ID3D12Device *device, ID3D12GraphicsCommandList *list,
          ID3D12Resource *from) {
  device->CreateCommittedResource(&kHeap, D3D12_HEAP_FLAG_NONE, &kDesc,
                                  D3D12_RESOURCE_STATE_COMMON, nullptr,
                                  IID_PPV_ARGS(&g_readback));
  device->CreateCommittedResource(&kHeap, D3D12_HEAP_FLAG_NONE, &kDesc,
                                  D3D12_RESOURCE_STATE_COMMON, nullptr,
                                  IID_PPV_ARGS(&g_upload));
  list->CopyResource(g_readback, from);
}
void ReleaseUploadBuffers() {
  if (g_upload) {
    g_upload->Release();
    g_upload = nullptr;
  }
}
void Run(ID3D12Device *device, ID3D12GraphicsCommandList *list,
         ID3D12CommandQueue *q, ID3D12Resource *from) {
  Init(device, list, from);
  ReleaseUploadBuffers();
  list->Close();
  ID3D12CommandList *l[] = {list};
  q->ExecuteCommandLists(1, l);
}
