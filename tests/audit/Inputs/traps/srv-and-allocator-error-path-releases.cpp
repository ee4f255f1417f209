// REFUSED(texture): would be released here, but a view or recorded command
// REFUSED(allocator): would be released here, but a view or recorded command
// Only a failure releases them. On success, a view and an open list refer to
// them.
#include "traps.h"
void LoadTexture(ID3D12Device *device, D3D12_CPU_DESCRIPTOR_HANDLE slot,
                 const void *pixels) {
  ID3D12Resource *texture = nullptr;
  if (FAILED(device->CreateCommittedResource(
          nullptr, D3D12_HEAP_FLAG_NONE, nullptr, D3D12_RESOURCE_STATE_COMMON,
          nullptr, IID_PPV_ARGS(&texture))))
    return;
  if (FAILED(texture->WriteToSubresource(0, nullptr, pixels, 4, 4))) {
    texture->Release();
    return;
  }
  device->CreateShaderResourceView(texture, nullptr, slot);
}

HRESULT OpenList(ID3D12Device *device, ID3D12GraphicsCommandList **out) {
  ID3D12CommandAllocator *allocator = nullptr;
  HRESULT hr = device->CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT,
                                              IID_PPV_ARGS(&allocator));
  if (FAILED(hr))
    return hr;
  hr = device->CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator,
                                 nullptr, IID_PPV_ARGS(out));
  if (FAILED(hr)) {
    allocator->Release();
    return hr;
  }
  return S_OK;
}

void Run(ID3D12Device *device, ID3D12GraphicsCommandList *list,
         ID3D12CommandQueue *queue) {
  LoadTexture(device, {}, "");
}
