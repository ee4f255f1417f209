// The helper makes a heap for two of its three results, and the caller releases it for only one.
#include <windows.h>
#include <d3d12.h>

enum class Placement { Video = 1, System, Nowhere };

static Placement Reserve(ID3D12Device *device, D3D12_HEAP_DESC desc, ID3D12Heap **heap) {
  desc.Properties.Type = D3D12_HEAP_TYPE_DEFAULT;
  if (SUCCEEDED(device->CreateHeap(&desc, IID_PPV_ARGS(heap))))
    return Placement::Video;
  desc.Properties.Type = D3D12_HEAP_TYPE_UPLOAD;
  if (SUCCEEDED(device->CreateHeap(&desc, IID_PPV_ARGS(heap))))
    return Placement::System;
  return Placement::Nowhere;
}

bool FitsInVideoMemory(ID3D12Device *device, const D3D12_HEAP_DESC &desc) {
  ID3D12Heap *trial = nullptr;
  const Placement where = Reserve(device, desc, &trial);
  if (where != Placement::Video) // WRONG
  if (where == Placement::Nowhere) // NEEDED
    return false; // BUG(trial)
  trial->Release();
  return where == Placement::Video;
}
