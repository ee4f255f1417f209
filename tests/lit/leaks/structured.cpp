// Windows' structured exceptions. No local of such a function can have a destructor.
// RUN: %warnings %s %tidy %faults -- %mingw -fms-extensions

#include "api.h"
#undef __try

void cleansUp(ID3D12Device *dev) {
  ID3D12Heap *heap = nullptr;
  __try {
    if (FAILED(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap))))
      __leave;
    if (flip())
      return;
    if (flip())
      goto done;
    use(heap);
  } __finally {
    if (heap)
      heap->Release();
  }
done:;
}

void releasesTwice(ID3D12Heap *heap) {
  __try {
    if (flip()) {
      heap->Release();
      return;
    }
  } __finally {
    heap->Release(); // expect: over-release 'heap'
  }
}

void leaves(ID3D12Device *dev) {
  ID3D12Heap *heap;
  if (FAILED(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap))))
    return;
  __try { // expect: note no fix offered: 'heap' is in a function with '__try'
    if (flip())
      __leave; // expect: early-return-leak 'heap' is leaked by this '__leave'
    heap->Release();
  } __finally {
    work();
  }
}

void handles(ID3D12Device *dev) {
  ID3D12Heap *heap;
  if (FAILED(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap))))
    return;
  __try {
    use(heap);
  } __except (1) {
    return; // expect: early-return-leak 'heap'
  }
  heap->Release();
}
