// The other well-known pointers, which differ from WRL's, and a project's own.
// RUN: %warnings %s %tidy %faults -- %mingw
// RUN: %warnings %s %plugin %faults -- %mingw

#include "api.h"
#include "own-pointer.h"
#include <atlbase.h>
#include <comdef.h>
#include <wil/com.h>
#include <winrt/base.h>

static ID3D12Heap *make(ID3D12Device *dev) {
  ID3D12Heap *heap;
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  return heap;
}

void wilPointer(ID3D12Device *dev) {
  wil::com_ptr<ID3D12Heap> a, b = make(dev); // expect: comptr-misuse 'make'
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&a)));
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&a)));
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(a.addressof()))); // expect: comptr-misuse 'a'
  a.reset();
  a.attach(make(dev));
}

// CComPtr's operator& keeps the object: right for an input, wrong for a second fill.
void atlPointer(ID3D12Device *dev, ID3D12GraphicsCommandList *list, CComPtr<ID3D12DescriptorHeap> &views) {
  list->SetDescriptorHeaps(1, &views);
  CComPtr<ID3D12Heap> heap;
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  heap.Release();
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap))); // expect: comptr-misuse 'heap'
}

ID3D12Heap *atlConversion(ID3D12Device *dev) {
  CComPtr<ID3D12Heap> heap;
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  return heap; // expect: comptr-misuse 'heap'
}

_COM_SMARTPTR_TYPEDEF(ID3D12Heap, __uuidof(ID3D12Heap));
void compilerPointer(ID3D12Device *dev) {
  ID3D12HeapPtr adopts(make(dev), false);
  ID3D12HeapPtr shares(make(dev)); // expect: comptr-misuse 'make'
  ID3D12HeapPtr heap;
  heap.Attach(make(dev), true); // expect: comptr-misuse 'make'
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  heap->Release(); // expect: comptr-misuse 'heap'
  adopts.Release();
}

void ownPointer(ID3D12Device *dev, ID3D12GraphicsCommandList *list, gfx::Ref<ID3D12DescriptorHeap> &views) {
  gfx::Ref<ID3D12Heap> a = make(dev), b; // expect: comptr-misuse 'make'
  b.Attach(make(dev));
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&b)));
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(b.GetAddressOf()))); // expect: comptr-misuse 'b'
  b->Release(); // expect: comptr-misuse 'b'
  list->SetDescriptorHeaps(1, &views); // expect: comptr-misuse 'views'
}

// Its bodies, and not its likeness to ComPtr, say that this one adopts.
template <class T> class Unique {
  T *held;
public:
  explicit Unique(T *raw) : held(raw) {}
  ~Unique() { if (held) held->Release(); }
  T *operator->() const { return held; }
};
void adoptingPointer(ID3D12Device *dev) {
  Unique<ID3D12Heap> fine(make(dev));
  ID3D12Heap *raw = make(dev);
  Unique<ID3D12Heap> owner(raw);
  raw->Release(); // expect: over-release 'raw'
}

void winrtPointer(ID3D12Device *dev) {
  winrt::com_ptr<ID3D12Heap> a, b{make(dev), winrt::take_ownership_from_abi}, c;
  check(dev->CreateHeap(&desc, __uuidof(ID3D12Heap), a.put_void()));
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(a.put())));
  a->Release(); // expect: comptr-misuse 'a'
  b.detach(); // expect: comptr-misuse 'b'
  c.attach(make(dev));
  c.copy_from(make(dev)); // expect: comptr-misuse 'make'
}
