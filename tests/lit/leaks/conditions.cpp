// Every way to test a result. A call's own failure leaks nothing.
// RUN: %warnings %s %tidy %faults -- %mingw
// RUN: %warnings %s %plugin %faults -- %wsl

#include "api.h"

// In each of these, only the second return leaks.

void failed(ID3D12Device *dev) {
  ID3D12Heap *heap = nullptr;
  if (FAILED(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap))))
    return;
  if (flip())
    return; // expect: early-return-leak 'heap'
  heap->Release();
}

void notSucceeded(ID3D12Device *dev) {
  ID3D12Heap *heap = nullptr;
  if (!SUCCEEDED(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap))))
    return;
  if (flip())
    return; // expect: early-return-leak 'heap'
  heap->Release();
}

void negative(ID3D12Device *dev) {
  ID3D12Heap *heap = nullptr;
  HRESULT hr = dev->CreateHeap(&desc, IID_PPV_ARGS(&heap));
  if (hr < 0)
    return;
  if (flip())
    return; // expect: early-return-leak 'heap'
  heap->Release();
}

void notOk(ID3D12Device *dev) {
  ID3D12Heap *heap = nullptr;
  if (S_OK != dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)))
    return;
  if (flip())
    return; // expect: early-return-leak 'heap'
  heap->Release();
}

void nonZero(ID3D12Device *dev) {
  ID3D12Heap *heap = nullptr;
  if (dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)))
    return;
  if (flip())
    return; // expect: early-return-leak 'heap'
  heap->Release();
}

void throughBool(ID3D12Device *dev) {
  ID3D12Heap *heap = nullptr;
  const bool ok = SUCCEEDED(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  if (!ok)
    return;
  if (flip())
    return; // expect: early-return-leak 'heap'
  heap->Release();
}

void nullTest(ID3D12Device *dev) {
  ID3D12Heap *heap = nullptr;
  dev->CreateHeap(&desc, IID_PPV_ARGS(&heap));
  if (heap == nullptr)
    return;
  if (flip())
    return; // expect: early-return-leak 'heap'
  heap->Release();
}

void assignedInTest(ID3D12Device *dev) {
  ID3D12Heap *heap = nullptr;
  HRESULT hr;
  if (FAILED(hr = dev->CreateHeap(&desc, IID_PPV_ARGS(&heap))))
    return;
  if (flip())
    return; // expect: early-return-leak 'heap'
  heap->Release();
}

void initStatement(ID3D12Device *dev) {
  ID3D12Heap *heap = nullptr;
  if (HRESULT hr = dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)); FAILED(hr))
    return;
  if (flip())
    return; // expect: early-return-leak 'heap'
  heap->Release();
}

void eitherTest(ID3D12Device *dev) {
  ID3D12Heap *heap = nullptr;
  HRESULT hr = dev->CreateHeap(&desc, IID_PPV_ARGS(&heap));
  if (FAILED(hr) || !heap)
    return;
  if (flip())
    return; // expect: early-return-leak 'heap'
  heap->Release();
}

void copiedResult(ID3D12Device *dev) {
  ID3D12Heap *heap = nullptr;
  HRESULT hr = dev->CreateHeap(&desc, IID_PPV_ARGS(&heap));
  long copy = hr;
  if (copy < 0)
    return;
  if (flip())
    return; // expect: early-return-leak 'heap'
  heap->Release();
}

void branchHint(ID3D12Device *dev) {
  ID3D12Heap *heap = nullptr;
  if (__builtin_expect(!!FAILED(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap))), 0))
    return;
  if (flip())
    return; // expect: early-return-leak 'heap'
  heap->Release();
}

static bool verify(HRESULT hr) {
  if (FAILED(hr))
    work();
  return SUCCEEDED(hr);
}
void testingHelper(ID3D12Device *dev) {
  ID3D12Heap *heap;
  if (!verify(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap))))
    return;
  heap->Release();
}

void switchOnResult(ID3D12Device *dev) {
  ID3D12Heap *heap;
  switch (dev->CreateHeap(&desc, IID_PPV_ARGS(&heap))) {
  case E_OUTOFMEMORY:
    return;
  case S_OK:
    heap->Release();
  }
}

void twoInOneCondition(ID3D12Device *dev) {
  ID3D12Heap *a, *b;
  if (FAILED(dev->CreateHeap(&desc, IID_PPV_ARGS(&a))) || FAILED(dev->CreateHeap(&desc, IID_PPV_ARGS(&b))))
    return; // expect: early-return-leak 'a'
  a->Release();
  b->Release();
}

HRESULT reusedResult(ID3D12Device *dev) {
  ID3D12Heap *a = nullptr, *b = nullptr;
  HRESULT hr = dev->CreateHeap(&desc, IID_PPV_ARGS(&a));
  if (SUCCEEDED(hr))
    hr = dev->CreateHeap(&desc, IID_PPV_ARGS(&b));
  if (FAILED(hr))
    return hr; // expect: early-return-leak 'a'
  a->Release();
  b->Release();
  return hr;
}

void fallback(ID3D12Device *dev, ID3D12Device *other) {
  ID3D12Heap *heap;
  if (FAILED(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap))) && FAILED(other->CreateHeap(&desc, IID_PPV_ARGS(&heap))))
    return;
  heap->Release();
}

void sameFlagTwice(ID3D12Device *dev, bool msaa) {
  ID3D12Heap *heap = nullptr;
  if (msaa && FAILED(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap))))
    return;
  work();
  if (msaa)
    heap->Release();
}

struct Settings { unsigned samples; unsigned flags; };
void sameComparisonTwice(ID3D12Device *dev, const Settings &settings) {
  ID3D12Heap *heap = nullptr;
  if (settings.samples > 1 && FAILED(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap))))
    return;
  work();
  if (settings.samples <= 1)
    return;
  heap->Release();
}

void sameMaskTwice(ID3D12Device *dev, unsigned flags) {
  ID3D12Heap *heap = nullptr;
  if ((flags & 4) && FAILED(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap))))
    return;
  if (flags & 4)
    heap->Release();
}

void sameRelationTwice(ID3D12Device *dev, unsigned need, unsigned have) {
  ID3D12Heap *heap = nullptr;
  if (need > have && FAILED(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap))))
    return;
  if (need > have)
    heap->Release();
}

void flagChanges(ID3D12Device *dev, bool msaa) {
  ID3D12Heap *heap = nullptr;
  if (msaa)
    dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)); // expect: missing-release 'heap' is not released on every path
  msaa = flip();
  if (msaa)
    SAFE_RELEASE(heap);
}

void ownsFlag(ID3D12Device *dev, ID3D12Heap *given) {
  ID3D12Heap *heap = given;
  bool owns = false;
  if (!heap) {
    if (FAILED(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap))))
      return;
    owns = true;
  }
  use(heap);
  if (owns)
    heap->Release();
}

void ownedIfDifferent(ID3D12Device *dev, ID3D12Heap *given) {
  ID3D12Heap *heap = given;
  if (flip() && FAILED(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap))))
    return;
  use(heap);
  if (heap != given)
    heap->Release();
}
