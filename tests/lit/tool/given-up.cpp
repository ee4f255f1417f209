// A function that is given up says so and gets no fix. Its neighbours are still checked.
// RUN: %fixes %s %t.cpp %tidy %faults -- %wsl

#include "api.h"

// Each of the copies may or may not be the object, so their states cannot be kept apart.
#define FOUR(X, n) X(n##0) X(n##1) X(n##2) X(n##3)
#define MANY(X) FOUR(X, a) FOUR(X, b) FOUR(X, c) FOUR(X, d) FOUR(X, e) FOUR(X, f) FOUR(X, g) FOUR(X, h)
#define COPY(name) ID3D12Heap *name = nullptr; if (flip()) { name = heap; name->AddRef(); }
#define DROP(name) if (name) name->Release();

void tangled(ID3D12Device *dev) { // expect: remark 'tangled' is not fully analysed
  ID3D12Heap *heap;
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  MANY(COPY)
  heap->Release();
  MANY(DROP)
}

void neighbour(ID3D12Heap *heap) {
  heap->Release();
  heap->Release(); // expect: over-release 'heap'
}
