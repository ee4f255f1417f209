// An object that is a heap keeps the reference that the query gave.
#include <windows.h>
#include <d3d12.h>

UINT64 SizeOf(ID3D12Pageable *object) {
  ID3D12Resource *resource = nullptr;
  ID3D12Heap *heap = nullptr;
  object->QueryInterface(IID_PPV_ARGS(&resource));
  object->QueryInterface(IID_PPV_ARGS(&heap)); // BUG(heap)
  UINT64 size = 0;
  if (resource) {
    size = resource->GetDesc().Width;
    resource->Release();
  } else if (heap) {
    size = heap->GetDesc().SizeInBytes;
    heap->Release(); // NEEDED
  }
  return size;
}
