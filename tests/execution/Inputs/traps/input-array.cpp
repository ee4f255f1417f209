// ComPtr's operator& releases the object, so an input array arrives holding
// null.
//
// ENTRY: Build(host.device, host.commands);
// SUBJECTS: heap
// NAIVE: null-argument after the fix

#include "FakeD3D12.h"

void Build(ID3D12Device *device, ID3D12GraphicsCommandList *commands) {
  ID3D12DescriptorHeap *heap = nullptr;
  if (FAILED(device->CreateDescriptorHeap("heap", IID_PPV_ARGS(&heap))))
    return;
  commands->SetDescriptorHeaps(1, &heap);
  heap->Release();
}
