// A view holds no reference: the depth buffer dies with Init, and Clear records its view.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

class ShadowMap {
public:
  bool Init(ID3D12Device *device, const D3D12_RESOURCE_DESC &desc) {
    const D3D12_DESCRIPTOR_HEAP_DESC one = {D3D12_DESCRIPTOR_HEAP_TYPE_DSV, 1};
    const D3D12_HEAP_PROPERTIES video = {D3D12_HEAP_TYPE_DEFAULT};
    ComPtr<ID3D12Resource> depth;
    if (FAILED(device->CreateDescriptorHeap(&one, IID_PPV_ARGS(&views_))) ||
        FAILED(device->CreateCommittedResource(&video, D3D12_HEAP_FLAG_NONE, &desc, D3D12_RESOURCE_STATE_DEPTH_WRITE, nullptr,
                                               IID_PPV_ARGS(&depth))))
      return false;
    device->CreateDepthStencilView(depth.Get(), nullptr, views_->GetCPUDescriptorHandleForHeapStart()); // BUG(depth)
    depth_ = depth; // NEEDED
    return true;
  }
  void Clear(ID3D12GraphicsCommandList *list) {
    list->ClearDepthStencilView(views_->GetCPUDescriptorHandleForHeapStart(), D3D12_CLEAR_FLAG_DEPTH, 1, 0, 0, nullptr);
  }

private:
  ComPtr<ID3D12DescriptorHeap> views_;
  ComPtr<ID3D12Resource> depth_; // NEEDED
};

// The caller keeps the map until the list has run.
bool StartShadows(ShadowMap &map, ID3D12Device *device, const D3D12_RESOURCE_DESC &desc, ID3D12GraphicsCommandList *list) {
  if (!map.Init(device, desc))
    return false;
  map.Clear(list);
  return true;
}
