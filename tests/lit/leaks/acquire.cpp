// Every way to come by a reference.
// RUN: %warnings %s %tidy %faults -- %mingw
// RUN: %warnings %s %plugin %faults -- %wsl

#include "api.h"

void ppvArgs(ID3D12Device *dev) {
  ID3D12Heap *heap = nullptr;
  dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)); // expect: missing-release 'heap' is never released
}

void uuidofAndCasts(ID3D12Device *dev) {
  ID3D12Heap *a, *b;
  dev->CreateHeap(&desc, __uuidof(ID3D12Heap), (void **)&a); // expect: missing-release 'a'
  dev->CreateHeap(&desc, IID_ID3D12Heap, reinterpret_cast<void **>(&b)); // expect: missing-release 'b'
}

#define GFX_PPV(p) __uuidof(**(p)), (void **)(p)
void ownMacro(ID3D12Device *dev) {
  ID3D12Heap *heap;
  dev->CreateHeap(&desc, GFX_PPV(&heap)); // expect: missing-release 'heap'
}

void typedOutParameter(ID3D12PipelineState *pipeline) {
  ID3DBlob *blob;
  pipeline->GetCachedBlob(&blob); // expect: missing-release 'blob'
}

void queryInterface(ID3D12Device *dev) {
  ID3D12Device1 *newer;
  if (SUCCEEDED(dev->QueryInterface(IID_PPV_ARGS(&newer)))) // expect: missing-release 'newer'
    use(newer);
}

void templatedQueryInterface(IUnknown *object) {
  ID3D12Device1 *newer;
  if (SUCCEEDED(object->QueryInterface(&newer))) // expect: missing-release 'newer'
    use(newer);
}

void addRef(ID3D12Heap *heap) {
  heap->AddRef();
  if (flip())
    return; // expect: early-return-leak 'heap'
  heap->Release();
}

void errorBlobOnFailure() {
  ID3DBlob *code = nullptr, *errors = nullptr;
  if (FAILED(D3D12SerializeRootSignature(&rootDesc, D3D_ROOT_SIGNATURE_VERSION_1, &code, &errors)))
    return; // expect: early-return-leak 'errors'
  code->Release();
  SAFE_RELEASE(errors);
}

void functionPointer(PFN_D3D12_CREATE_DEVICE create) {
  ID3D12Device *made;
  create(nullptr, D3D_FEATURE_LEVEL_11_0, IID_PPV_ARGS(&made)); // expect: missing-release 'made'
}

static ID3D12Heap *makeHeap(ID3D12Device *dev) {
  ID3D12Heap *heap = nullptr;
  dev->CreateHeap(&desc, IID_PPV_ARGS(&heap));
  return heap;
}
void helperResult(ID3D12Device *dev) {
  ID3D12Heap *heap = makeHeap(dev); // expect: missing-release 'heap'
  use(heap);
}
void discardedResult(ID3D12Device *dev) {
  makeHeap(dev); // expect: missing-release 'makeHeap'
}
void resultOnlyLent(ID3D12Device *dev) {
  use(makeHeap(dev)); // expect: missing-release 'makeHeap'
}

static bool fillHeap(ID3D12Device *dev, ID3D12Heap **out) {
  return SUCCEEDED(dev->CreateHeap(&desc, IID_PPV_ARGS(out)));
}
void helperOutParameter(ID3D12Device *dev) {
  ID3D12Heap *heap;
  if (!fillHeap(dev, &heap))
    return;
  if (flip())
    return; // expect: early-return-leak 'heap'
  heap->Release();
}

static HRESULT fillByReference(ID3D12Device *dev, ID3D12Heap *&out) {
  return dev->CreateHeap(&desc, IID_PPV_ARGS(&out));
}
void helperReference(ID3D12Device *dev) {
  ID3D12Heap *heap;
  fillByReference(dev, heap); // expect: missing-release 'heap'
}

struct Holder {
  ID3D12Heap *heap;
  ID3D12Heap *peek() const { return heap; }
  void method(ID3D12Device *dev) {
    ID3D12Heap *local;
    dev->CreateHeap(&desc, IID_PPV_ARGS(&local)); // expect: missing-release 'local'
  }
};
ID3D12Heap *unseenGetter();
void borrowedResults(const Holder &holder) {
  ID3D12Heap *seen = holder.peek(), *unseen = unseenGetter();
  use(seen);
  use(unseen);
}

void lookAlikes(ID3D12Resource *buffer) {
  void *memory;
  buffer->Map(0, nullptr, &memory);
  D3D12CreateDevice(nullptr, D3D_FEATURE_LEVEL_11_0, __uuidof(ID3D12Device), nullptr);
}

void inLambda(ID3D12Device *dev) {
  [dev] {
    ID3D12Heap *heap;
    dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)); // expect: missing-release 'heap'
  }();
}

template <class T> void inTemplate(IUnknown *object) {
  T *view;
  object->QueryInterface(IID_PPV_ARGS(&view)); // expect: missing-release 'view'
}
template void inTemplate<ID3D12Heap>(IUnknown *);
template void inTemplate<ID3D12Fence>(IUnknown *);

void overwritten(ID3D12Device *dev) {
  ID3D12Heap *heap = nullptr;
  dev->CreateHeap(&desc, IID_PPV_ARGS(&heap));
  dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)); // expect: missing-release 'heap' is overwritten
  heap = nullptr; // expect: missing-release 'heap' is overwritten
}
