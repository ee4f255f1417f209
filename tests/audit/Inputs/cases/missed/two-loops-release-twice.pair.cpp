// Each page is in the list of all pages, and the destructor also releases those in the list of spare ones.
#include <windows.h>
#include <d3d12.h>
#include <vector>

class PagePool {
public:
  PagePool() = default;
  PagePool(const PagePool &) = delete;
  void Grow(ID3D12Device *device, const D3D12_HEAP_DESC &desc) {
    ID3D12Heap *page = nullptr;
    if (FAILED(device->CreateHeap(&desc, IID_PPV_ARGS(&page))))
      return;
    all_.push_back(page);
    spare_.push_back(page);
  }
  ~PagePool() {
    for (ID3D12Heap *page : all_)
      page->Release();
    for (ID3D12Heap *page : spare_) // BUG(spare_) // WRONG
      page->Release(); // WRONG
  }

private:
  std::vector<ID3D12Heap *> all_, spare_;
};
