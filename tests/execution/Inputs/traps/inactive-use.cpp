// One use is in a block that the preprocessor skips.
//
// ENTRY: Build(host.device, host.commands);
// SUBJECTS: heap
// DEFINES: -DBINDLESS
// NAIVE: null-argument after the fix

#include "FakeD3D12.h"

void Build(ID3D12Device *device, ID3D12GraphicsCommandList *commands) {
  ID3D12DescriptorHeap *heap = nullptr;
  if (FAILED(device->CreateDescriptorHeap("heap", IID_PPV_ARGS(&heap))))
    return;
  if (!Supported())
    return;
#ifdef BINDLESS
  commands->SetDescriptorHeaps(1, &heap);
#endif
  heap->Release();
}
