// Correct: the call fails for any id but the two that are asked about.
#include <d3d12.h>

void Read(GUID *id);
ID3D12Heap *Replay(ID3D12Device *device, const D3D12_HEAP_DESC &desc) {
  GUID id;
  Read(&id);
  void *made = nullptr;
  if (FAILED(device->CreateHeap(&desc, id, &made)))
    return nullptr;
  ID3D12Heap *heap = nullptr;
  if (id == __uuidof(ID3D12Heap))
    heap = (ID3D12Heap *)made;
  else if (id == __uuidof(ID3D12Heap1))
    heap = (ID3D12Heap1 *)made;
  return heap;
}
