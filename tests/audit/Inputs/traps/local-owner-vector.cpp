// REFUSED(staging): leaks and is lent out
// The recorded copies outlive a local vector of owners.
#include "traps.h"
#include <memory>
#include <vector>
static const D3D12_HEAP_PROPERTIES kHeap = {D3D12_HEAP_TYPE_UPLOAD};
static const D3D12_RESOURCE_DESC kDesc = {};
namespace {
struct Upload {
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
          ID3D12Resource **to) {
  std::vector<std::unique_ptr<Upload>> all;
  for (int i = 0; i < 2; i++) {
    all.push_back(std::make_unique<Upload>());
    all.back()->Copy(device, list, to[i]);
  }
}
