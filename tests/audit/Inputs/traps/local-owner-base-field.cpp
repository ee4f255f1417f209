// REFUSED(resource): leaks and is lent out
// A view outlives the local owner, whose base has the resource.
#include "traps.h"
static const D3D12_HEAP_PROPERTIES kHeap = {D3D12_HEAP_TYPE_UPLOAD};
static const D3D12_RESOURCE_DESC kDesc = {};
namespace {
struct GpuResource {
  ID3D12Resource *resource = nullptr;
};
struct Texture : GpuResource {
  void Load(ID3D12Device *device, ID3D12DescriptorHeap *heap) {
    device->CreateCommittedResource(&kHeap, D3D12_HEAP_FLAG_NONE, &kDesc,
                                    D3D12_RESOURCE_STATE_COMMON, nullptr,
                                    IID_PPV_ARGS(&resource));
    device->CreateShaderResourceView(
        resource, nullptr, heap->GetCPUDescriptorHandleForHeapStart());
  }
};
} // namespace
void Load(ID3D12Device *device, ID3D12DescriptorHeap *heap) {
  Texture t;
  t.Load(device, heap);
}
