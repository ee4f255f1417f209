// A macro expands its argument more than once, and the expansions need
// different edits.
//
// ENTRY: Build(host.device, host.commands);
// SUBJECTS: heap fence
// NAIVE: fixed code does not compile

#include "FakeD3D12.h"

#define SAFE_RELEASE(p) do { if (p) { (p)->Release(); (p) = nullptr; } } while (0)
#define BIND_TWICE(p) do { Bind(p); Bind(p); } while (0)
#define USE_HEAP(p) do { Bind(p); commands->SetDescriptorHeaps(1, &p); } while (0)

void Build(ID3D12Device *device, ID3D12GraphicsCommandList *commands) {
  ID3D12DescriptorHeap *heap = nullptr;
  if (FAILED(device->CreateDescriptorHeap("heap", IID_PPV_ARGS(&heap))))
    return;
  ID3D12Fence *fence = nullptr;
  if (FAILED(device->CreateFence("fence", IID_PPV_ARGS(&fence))))
    return;
  USE_HEAP(heap);
  BIND_TWICE(fence);
  SAFE_RELEASE(fence);
  SAFE_RELEASE(heap);
}
