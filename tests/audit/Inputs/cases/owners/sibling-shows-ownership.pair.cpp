// The body of Take does not show whether it gives a reference. The release of a sibling does.
#include <d3d12.h>
struct Block : IUnknown {};
void *FromPool(UINT64 size);
static HRESULT Take(UINT64 size, Block **out) {
  *out = static_cast<Block *>(FromPool(size));
  return *out ? S_OK : E_OUTOFMEMORY;
}
static Block *vertices, *indices;
bool Load() { return SUCCEEDED(Take(64, &vertices)) && SUCCEEDED(Take(16, &indices)); } // BUG(indices)
void Shutdown() {
  if (vertices) vertices->Release();
  if (indices) indices->Release(); // NEEDED
}
