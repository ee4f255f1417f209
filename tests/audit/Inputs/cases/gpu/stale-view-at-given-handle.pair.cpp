#include "gpu.h"

void Replace(ID3D12Device *device, ID3D12GraphicsCommandList *list,
             ComPtr<ID3D12Resource> &depth, D3D12_CPU_DESCRIPTOR_HANDLE view) {
  MakeBuffer(device, depth);
  device->CreateDepthStencilView(depth.Get(), nullptr, view);
  MakeBuffer(device, depth);
  device->CreateDepthStencilView(depth.Get(), nullptr, view); // NEEDED
  list->ClearDepthStencilView(view, D3D12_CLEAR_FLAG_DEPTH, 1, 0, 0, nullptr); // BUG(depth)
}
