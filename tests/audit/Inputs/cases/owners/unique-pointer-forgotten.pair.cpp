// `release()` of a unique_ptr only forgets its object.
#include <d3d12.h>
#include <memory>
struct ComRelease { void operator()(IUnknown* p) const noexcept { p->Release(); } };
template <class T> using com_unique = std::unique_ptr<T, ComRelease>;
class HeapBlock {
  com_unique<ID3D12Heap> heap_;
 public:
  bool Commit(ID3D12Device* dev, UINT64 size) {
    D3D12_HEAP_DESC d{size};
    ID3D12Heap* raw{};
    if (FAILED(dev->CreateHeap(&d, IID_PPV_ARGS(&raw)))) return false;
    heap_.reset(raw);
    return true;
  }
  void Decommit() {
    // BUG(heap_)
    heap_.release();  // WRONG
    heap_.reset();  // NEEDED
  }
};
