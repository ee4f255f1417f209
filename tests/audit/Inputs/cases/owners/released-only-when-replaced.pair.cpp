// The last buffer of each slot has no successor that would release it.
#include <d3d12.h>
struct Slot { ID3D12Resource *buffer; UINT64 size; };
static Slot slots[64];
bool Grow(ID3D12Device *device, int index, const D3D12_HEAP_PROPERTIES &heap, const D3D12_RESOURCE_DESC &desc) {
  if (slots[index].buffer)
    slots[index].buffer->Release();
  return SUCCEEDED(device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc, D3D12_RESOURCE_STATE_COMMON,
                                                   nullptr, IID_PPV_ARGS(&slots[index].buffer))); // BUG(buffer)
}
void Shutdown() {
  for (Slot &slot : slots) {
    if (slot.buffer) slot.buffer->Release(); // NEEDED
    slot.size = 0;
  }
}
