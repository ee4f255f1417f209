// The helper that makes the object records a copy from it.
// REFUSED(upload): leaks and is lent out
// BECOMES: ComPtr<ID3D12Resource> made;
#include <d3d12.h>
static ID3D12Resource *Stage(ID3D12Device *device, ID3D12GraphicsCommandList *list, ID3D12Resource *to) {
  D3D12_HEAP_PROPERTIES heap = {};
  D3D12_RESOURCE_DESC desc = {};
  ID3D12Resource *made = nullptr;
  if (FAILED(device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc, D3D12_RESOURCE_STATE_COMMON, nullptr, IID_PPV_ARGS(&made))))
    return nullptr;
  list->CopyResource(to, made);
  return made;
}
class Uploader {
  ID3D12Resource *upload = nullptr;

public:
  void Reload(ID3D12Device *device, ID3D12GraphicsCommandList *list, ID3D12Resource *to) {
    upload = Stage(device, list, to);
  }
  ~Uploader() {
    if (upload)
      upload->Release();
  }
};
