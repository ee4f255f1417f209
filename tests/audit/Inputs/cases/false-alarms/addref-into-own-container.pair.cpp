// The set is given a reference for each new element, and the destructor releases none.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
#include <set>
using Microsoft::WRL::ComPtr;

class HeapSet {
public:
  HeapSet() = default;
  HeapSet(const HeapSet &) = delete;
  ~HeapSet() {
    for (ID3D12Heap *each : members_) // NEEDED
      each->Release(); // NEEDED
    members_.clear(); // BUG(members_)
  }
  bool Grow(ID3D12Device *device, const D3D12_HEAP_DESC &desc) {
    ComPtr<ID3D12Heap> heap;
    if (FAILED(device->CreateHeap(&desc, IID_PPV_ARGS(&heap))))
      return false;
    if (members_.insert(heap.Get()).second)
      heap->AddRef();
    return true;
  }

private:
  std::set<ID3D12Heap *> members_;
};
