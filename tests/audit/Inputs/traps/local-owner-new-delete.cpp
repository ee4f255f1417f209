// REFUSED(staging): leaks and is lent out
// The recorded copy outlives an owner that its maker deletes.
#include "traps.h"
static const D3D12_HEAP_PROPERTIES kHeap = {D3D12_HEAP_TYPE_UPLOAD};
static const D3D12_RESOURCE_DESC kDesc = {};
namespace {
struct Uploader {
  ID3D12Resource *staging = nullptr;
  void Copy(ID3D12Device *device, ID3D12GraphicsCommandList *list,
            ID3D12Resource *to) {
    device->CreateCommittedResource(&kHeap, D3D12_HEAP_FLAG_NONE, &kDesc,
                                    D3D12_RESOURCE_STATE_COMMON, nullptr,
                                    IID_PPV_ARGS(&staging));
    list->CopyResource(to, staging);
  }
};
} // namespace
void Load(ID3D12Device *device, ID3D12GraphicsCommandList *list,
          ID3D12Resource *to) {
  Uploader *u = new Uploader;
  u->Copy(device, list, to);
  delete u;
}
