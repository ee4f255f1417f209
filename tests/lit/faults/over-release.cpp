// Too many releases, and uses after the last.
// RUN: %warnings %s %tidy %faults -- %mingw
// RUN: %warnings %s %plugin %faults -- %wsl

#include "api.h"
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

void twice(ID3D12Device *dev) {
  ID3D12Heap *heap;
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  if (flip())
    heap->Release(); // expect: note released here
  heap->Release(); // expect: over-release 'heap' is released twice
}

void throughAlias(ID3D12Device *dev) {
  ID3D12Heap *heap;
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  IUnknown *alias = heap;
  SAFE_RELEASE(heap);
  SAFE_RELEASE(alias); // expect: over-release 'alias'
}

struct Slot { ID3D12Resource *buffer; };
void throughFieldPath(Slot &slot) {
  slot.buffer->Release();
  work();
  slot.buffer->Release(); // expect: over-release 'slot.buffer'
}

static void finish(IUnknown *p) { p->Release(); }
void afterConsumingCallee(ID3D12Device *dev) {
  ID3D12Heap *heap;
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  finish(heap);
  heap->Release(); // expect: over-release 'heap'
}

void twoReferences(ID3D12Device *dev) {
  ID3D12Heap *heap;
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  heap->AddRef();
  heap->Release();
  use(heap);
  SAFE_RELEASE(heap);
  SAFE_RELEASE(heap);
}

void whileNull(ID3D12Device *dev) {
  ID3D12Heap *heap = nullptr;
  if (FAILED(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap))))
    work();
  heap->Release(); // expect: over-release 'heap' is released while it is null
}

void whileUnset(ID3D12Device *dev) {
  ID3D12Heap *heap;
  if (flip())
    check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  SAFE_RELEASE(heap); // expect: over-release 'heap' is released before it is set
}

void borrowedFromSmartPointer(const ComPtr<ID3D12Heap> &owner) {
  ID3D12Heap *heap = owner.Get();
  heap->Release(); // expect: over-release 'heap'
}

ID3D12Heap *unseen();
void unknownOwnership() {
  ID3D12Heap *heap = unseen();
  heap->Release();
}

void useAfterRelease(ID3D12Device *dev) {
  ID3D12Heap *a, *b;
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&a)));
  a->Release();
  a->SetName(L"gone"); // expect: over-release 'a' is used after
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&b)));
  b->Release();
  use(b); // expect: over-release 'b' is used after
}

ID3D12Heap *returnedAfterRelease(ID3D12Device *dev) {
  ID3D12Heap *heap;
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  heap->Release();
  return heap; // expect: over-release 'heap'
}

void read(const void *bytes);
void blobMemory(ID3D12PipelineState *pipeline) {
  ID3DBlob *blob;
  check(pipeline->GetCachedBlob(&blob));
  const void *bytes = blob->GetBufferPointer();
  read(bytes);
  blob->Release();
  read(bytes); // expect: over-release 'blob'
}

void blobInDescription(ID3D12Device *dev, ID3D12PipelineState *pipeline, ID3D12PipelineState **out) {
  ID3DBlob *blob;
  check(pipeline->GetCachedBlob(&blob));
  D3D12_COMPUTE_PIPELINE_STATE_DESC state = {};
  state.CS = {blob->GetBufferPointer(), blob->GetBufferSize()};
  blob->Release();
  dev->CreateComputePipelineState(&state, IID_PPV_ARGS(out)); // expect: over-release 'blob'
}

#pragma clang diagnostic ignored "-Wdelete-abstract-non-virtual-dtor"
void deleted(ID3D12Heap *heap) {
  delete heap; // expect: over-release 'heap' is a COM object
}

struct Cache {
  ComPtr<ID3D12Heap> owner;
  HRESULT withoutAddRef(ID3D12Heap **out) {
    *out = owner.Get(); // expect: over-release without 'AddRef'
    return S_OK;
  }
  HRESULT addRefFirst(ID3D12Heap **out) {
    owner->AddRef();
    *out = owner.Get();
    return S_OK;
  }
  HRESULT copyTo(ID3D12Heap **out) { return owner.CopyTo(out); }
};

struct Shelf {
  ComPtr<ID3D12Heap> owner;
  ID3D12Heap *peek() const { return owner.Get(); }
};
void borrowedFromGetter(const Shelf &shelf) {
  ID3D12Heap *heap = shelf.peek();
  heap->Release(); // expect: over-release 'heap'
}
