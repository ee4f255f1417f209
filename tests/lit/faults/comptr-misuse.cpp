// WRL's ComPtr, used so that its count goes wrong.
// RUN: %warnings %s %tidy %faults -- %mingw
// RUN: %warnings %s %plugin %faults -- %wsl

#include "api.h"
#include <utility>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

static ID3D12Heap *make(ID3D12Device *dev) {
  ID3D12Heap *heap;
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  return heap;
}

void releasedByHand(ID3D12Device *dev) {
  ComPtr<ID3D12Heap> a, b, balanced;
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&a)));
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&b)));
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&balanced)));
  a->Release(); // expect: comptr-misuse 'a'
  b.Get()->Release(); // expect: comptr-misuse 'b'
  balanced->Release();
  balanced.Detach();
}

void filledWhileFull(ID3D12Device *dev) {
  ComPtr<ID3D12Heap> heap;
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(heap.GetAddressOf())));
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(heap.ReleaseAndGetAddressOf())));
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(heap.GetAddressOf()))); // expect: comptr-misuse 'heap'
  heap.Reset();
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(heap.GetAddressOf())));
}

void filledInLoop(ID3D12Device *dev) {
  ComPtr<ID3D12Heap> heap;
  while (flip())
    check(dev->CreateHeap(&desc, IID_PPV_ARGS(heap.GetAddressOf()))); // expect: comptr-misuse 'heap'
}

void callersPassItEmpty(ID3D12Device *dev, ComPtr<ID3D12Heap> &out) {
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(out.GetAddressOf())));
}

void inputArray(ID3D12GraphicsCommandList *list, ComPtr<ID3D12DescriptorHeap> &views) {
  list->SetDescriptorHeaps(1, views.GetAddressOf());
  list->SetDescriptorHeaps(1, &views); // expect: comptr-misuse 'views'
}

void fromOwnedResult(ID3D12Device *dev) {
  ComPtr<ID3D12Heap> heap = make(dev); // expect: comptr-misuse 'make'
  heap = make(dev); // expect: comptr-misuse 'make'
  heap.Attach(make(dev));
}

void attachOfBorrowed(const ComPtr<ID3D12Heap> &owner) {
  ComPtr<ID3D12Heap> second;
  second.Attach(owner.Get()); // expect: comptr-misuse 'second'
}

void attachAfterAddRef(ID3D12Heap *heap) {
  ComPtr<ID3D12Heap> holder;
  heap->AddRef();
  holder.Attach(heap);
}

void droppedDetach(ComPtr<ID3D12Heap> a, ComPtr<ID3D12Heap> b, ID3D12Heap **out) {
  a.Detach(); // expect: comptr-misuse 'a'
  *out = b.Detach();
}

void getThenDetach(ComPtr<ID3D12Heap> heap, ID3D12Heap **out) {
  *out = heap.Get();
  heap.Detach();
}

ID3D12Heap *getIsReturned(ID3D12Device *dev) {
  ComPtr<ID3D12Heap> heap;
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  return heap.Get(); // expect: comptr-misuse 'heap'
}

void getOutlivesScope(ID3D12Device *dev) {
  ID3D12Heap *raw;
  {
    ComPtr<ID3D12Heap> heap;
    check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
    raw = heap.Get();
  }
  use(raw); // expect: comptr-misuse 'heap'
}

static ComPtr<ID3D12Heap> makeSmart(ID3D12Device *dev) {
  ComPtr<ID3D12Heap> heap;
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  return heap;
}
void getOfTemporary(ID3D12Device *dev) {
  use(makeSmart(dev).Get());
  ID3D12Heap *raw = makeSmart(dev).Get();
  use(raw); // expect: comptr-misuse 'raw'
}

ID3D12Heap *anotherOwnerRemains(ID3D12Device *dev, ComPtr<ID3D12Heap> &keeper) {
  ComPtr<ID3D12Heap> heap;
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  ID3D12Heap *raw = heap.Get();
  keeper = std::move(heap);
  return raw;
}
