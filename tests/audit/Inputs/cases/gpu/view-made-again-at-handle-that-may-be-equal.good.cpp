// Each call gives the same handle, which is not known here.
#include "gpu.h"

D3D12_CPU_DESCRIPTOR_HANDLE DepthSlot();
void MakeView(ID3D12Resource *depth, D3D12_CPU_DESCRIPTOR_HANDLE at);

void Replace(ID3D12Device *device, ID3D12GraphicsCommandList *list) {
  const D3D12_CPU_DESCRIPTOR_HANDLE view = DepthSlot();
  ComPtr<ID3D12Resource> depth;
  MakeBuffer(device, depth);
  device->CreateDepthStencilView(depth.Get(), nullptr, view);
  MakeBuffer(device, depth);
  device->CreateDepthStencilView(depth.Get(), nullptr, DepthSlot());
  list->ClearDepthStencilView(view, D3D12_CLEAR_FLAG_DEPTH, 1, 0, 0, nullptr);
}

void ReplaceElsewhere(ID3D12Device *device, ID3D12GraphicsCommandList *list,
                      ID3D12Resource *next, D3D12_CPU_DESCRIPTOR_HANDLE view) {
  ComPtr<ID3D12Resource> depth;
  MakeBuffer(device, depth);
  device->CreateDepthStencilView(depth.Get(), nullptr, view);
  depth.Reset();
  MakeView(next, view);
  list->ClearDepthStencilView(view, D3D12_CLEAR_FLAG_DEPTH, 1, 0, 0, nullptr);
}
