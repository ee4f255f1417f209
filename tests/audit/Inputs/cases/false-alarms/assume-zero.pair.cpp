// One of the two cases returns without the release.
#include <windows.h>
#include <d3d12.h>

UINT64 BytesOf(ID3D12Device *device, const D3D12_HEAP_DESC &desc, UINT frame) {
  ID3D12Heap *heap = nullptr;
  if (FAILED(device->CreateHeap(&desc, IID_PPV_ARGS(&heap))))
    return 0;
  const UINT64 size = heap->GetDesc().SizeInBytes;
  switch (frame & 1) {
  case 0:
    heap->SetName(L"even frames");
    heap->Release();
    break;
  case 1:
    heap->SetName(L"odd frames");
    heap->Release(); // NEEDED
    break;
  default:
    __assume(0);
  }
  return size; // BUG(heap)
}
