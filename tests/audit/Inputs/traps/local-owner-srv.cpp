// REFUSED(resource): leaks and is lent out, so a borrower may outlive its owner
#include "traps.h"
struct Texture {
  ID3D12Resource *resource = nullptr;
  void Load(ID3D12Device *device, D3D12_CPU_DESCRIPTOR_HANDLE slot) {
    D3D12_HEAP_PROPERTIES heap = {};
    D3D12_RESOURCE_DESC desc = {};
    if (SUCCEEDED(device->CreateCommittedResource(
            &heap, D3D12_HEAP_FLAG_NONE, &desc, D3D12_RESOURCE_STATE_COMMON,
            nullptr, IID_PPV_ARGS(&resource))))
      device->CreateShaderResourceView(resource, nullptr, slot);
  }
};
static void LoadFont(ID3D12Device *device) {
  Texture font;
  font.Load(device, {64});
}
void Run(ID3D12Device *device, ID3D12GraphicsCommandList *list) {
  LoadFont(device);
  list->SetGraphicsRootDescriptorTable(0, {64});
  list->DrawInstanced(3, 1, 0, 0);
}
