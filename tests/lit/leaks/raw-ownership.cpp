// Raw pointers that own a reference, leak or not, and never one that borrows.
// RUN: %warnings %s %tidy -- %mingw
// RUN: %warnings %s %plugin -- %wsl

#include "api.h"
#include <wrl/client.h>

void balanced(ID3D12Device *dev) {
  ID3D12Heap *heap; // expect: raw-ownership 'heap'
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  ID3D12Pageable *alias = heap;
  use(alias);
  heap->Release();
}

ID3D12Heap *getter();
void borrowed(ID3D12Heap *parameter, const Microsoft::WRL::ComPtr<ID3D12Heap> &owner) {
  ID3D12Heap *a = parameter, *b = owner.Get(), *c = getter();
  ID3D12Pageable *batch[] = {a, b, c};
  use(batch[0]);
}

class Pool {
  ID3D12Device *borrowed;
  ID3D12Heap *heap = nullptr; // expect: raw-ownership 'heap'
public:
  explicit Pool(ID3D12Device *dev) : borrowed(dev) { check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap))); }
  ~Pool() { heap->Release(); }
};
