// Resize calls the function that the constructor called, which overwrites the live heap.
#include <windows.h>
#include <d3d12.h>

class DepthPool {
public:
  DepthPool(ID3D12Device *device, UINT64 size) : device_(device) { Init(size); }
  DepthPool(const DepthPool &) = delete;
  ~DepthPool() { Drop(); }
  void Resize(UINT64 size) {
    Drop(); // NEEDED
    Init(size); // BUG(heap_)
  }

private:
  void Init(UINT64 size) {
    const D3D12_HEAP_DESC desc = {size, {D3D12_HEAP_TYPE_DEFAULT}, 0, D3D12_HEAP_FLAG_ALLOW_ONLY_RT_DS_TEXTURES};
    device_->CreateHeap(&desc, IID_PPV_ARGS(&heap_));
  }
  void Drop() {
    if (heap_)
      heap_->Release();
    heap_ = nullptr;
  }
  ID3D12Device *device_;
  ID3D12Heap *heap_ = nullptr;
};
