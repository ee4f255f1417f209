// REFUSED(staging): leaks and is lent out
// The second call would free a buffer that the open list copies from.
#include "traps.h"
static const D3D12_HEAP_PROPERTIES kHeap = {D3D12_HEAP_TYPE_UPLOAD};
static const D3D12_RESOURCE_DESC kDesc = {};
namespace {
struct Uploader {
  ID3D12Resource *staging = nullptr;
  void Upload(ID3D12Device *device, ID3D12GraphicsCommandList *list,
              ID3D12Resource *to) {
    device->CreateCommittedResource(&kHeap, D3D12_HEAP_FLAG_NONE, &kDesc,
                                    D3D12_RESOURCE_STATE_COMMON, nullptr,
                                    IID_PPV_ARGS(&staging));
    list->CopyResource(to, staging);
  }
  ~Uploader() {
    if (staging)
      staging->Release();
  }
};
} // namespace
void Run(ID3D12Device *device, ID3D12GraphicsCommandList *list,
         ID3D12Resource **to) {
  auto *u = new Uploader;
  for (int i = 0; i < 2; i++)
    u->Upload(device, list, to[i]);
  list->Close();
}
