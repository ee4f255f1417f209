// What replaces the object may be null, so the setter is a teardown too.
#include <d3d12.h>
struct Slot { ID3D12Resource *buffer; };
void Bind(Slot &slot, ID3D12Resource *next) {
  if (next) next->AddRef();
  if (slot.buffer) slot.buffer->Release();
  slot.buffer = next;
}
