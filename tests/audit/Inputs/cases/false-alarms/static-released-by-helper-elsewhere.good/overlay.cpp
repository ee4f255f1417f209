// A helper in another file releases a static, which is then set to null.
#include <windows.h>
#include <d3d12.h>

void Dispose(IUnknown *object);
static ID3D12Heap *heap;
static ID3D12Resource *font;

HRESULT Open(ID3D12Device *device, const D3D12_HEAP_DESC &desc, ID3D12Resource *glyphs) {
  glyphs->AddRef();
  font = glyphs;
  return device->CreateHeap(&desc, IID_PPV_ARGS(&heap));
}

void Close() {
  Dispose(font);
  font = nullptr;
  if (heap)
    heap->Release();
  heap = nullptr;
}
