// memset empties a struct whose ComPtr holds a heap, so the heap is never released.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
#include <cstring> // WRONG
using Microsoft::WRL::ComPtr;

struct Page {
  ComPtr<ID3D12Heap> heap;
  UINT64 used;
};

class Scratch {
public:
  bool Reserve(ID3D12Device *device, const D3D12_HEAP_DESC &desc) {
    return SUCCEEDED(device->CreateHeap(&desc, IID_PPV_ARGS(&page_.heap)));
  }
  void Trim() {
    std::memset(&page_, 0, sizeof page_); // BUG(heap) // WRONG
    page_ = Page(); // NEEDED
  }

private:
  Page page_ = {};
};

bool Fits(ID3D12Device *device, const D3D12_HEAP_DESC &desc) {
  Scratch scratch;
  const bool fits = scratch.Reserve(device, desc);
  scratch.Trim();
  return fits;
}
