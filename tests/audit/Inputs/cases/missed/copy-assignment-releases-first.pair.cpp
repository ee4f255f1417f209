// The assignment releases before it adds a reference, and the compaction assigns an element to itself.
#include <windows.h>
#include <d3d12.h>

struct Slot {
  ID3D12Heap *heap = nullptr;
  Slot() = default;
  Slot(const Slot &) = delete;
  ~Slot() { if (heap) heap->Release(); }
  Slot &operator=(const Slot &other) {
    if (other.heap) other.heap->AddRef(); // NEEDED
    if (heap) heap->Release(); // BUG(heap)
    heap = other.heap;
    if (heap) heap->AddRef(); // WRONG
    return *this;
  }
};

UINT ReserveSome(ID3D12Device *device, const D3D12_HEAP_DESC &desc) {
  Slot slots[4];
  for (Slot &slot : slots)
    device->CreateHeap(&desc, IID_PPV_ARGS(&slot.heap));
  UINT used = 0;
  for (const Slot &slot : slots)
    if (slot.heap)
      slots[used++] = slot;
  return used;
}
