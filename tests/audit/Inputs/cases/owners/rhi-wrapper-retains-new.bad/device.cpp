// The wrapper takes its own reference, and the factory keeps the one from creation.
#include "rhi.h"

inline HRESULT commitBuffer(ID3D12Device *device, D3D12_HEAP_TYPE type, UINT64 size, ID3D12Resource **out) {
  const CD3DX12_HEAP_PROPERTIES heap(type);
  const CD3DX12_RESOURCE_DESC desc = CD3DX12_RESOURCE_DESC::Buffer(size);
  const D3D12_RESOURCE_STATES state = type == D3D12_HEAP_TYPE_UPLOAD     ? D3D12_RESOURCE_STATE_GENERIC_READ
                                      : type == D3D12_HEAP_TYPE_READBACK ? D3D12_RESOURCE_STATE_COPY_DEST
                                                                         : D3D12_RESOURCE_STATE_COMMON;
  return device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc, state, nullptr, IID_PPV_ARGS(out));
}

std::shared_ptr<rhi::IBuffer> rhi::importBuffer(ID3D12Resource *external) { return std::make_shared<BufferD3D12>(external); }

std::shared_ptr<rhi::IBuffer> rhi::createBuffer(ID3D12Device *device, uint64_t size) {
  ID3D12Resource *committed = nullptr;
  if (FAILED(commitBuffer(device, D3D12_HEAP_TYPE_DEFAULT, size, &committed)))
    return nullptr;
  return importBuffer(committed); // BUG(committed|m_native)
}
