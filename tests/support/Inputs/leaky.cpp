#include <windows.h>
#include <d3d12.h>

bool Signal(ID3D12Device *device, UINT64 value) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    return false;
  if (FAILED(fence->Signal(value)))
    return false;
  fence->Release();
  return true;
}

bool Reserve(ID3D12Device *device, const D3D12_HEAP_DESC &desc) {
  ID3D12Heap *heap = nullptr;
  if (FAILED(device->CreateHeap(&desc, IID_PPV_ARGS(&heap))))
    return false;
  if (FAILED(heap->SetName(L"réservé 🙂"))) return false;
  heap->Release();
  return true;
}
