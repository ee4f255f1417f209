// Every way to release a reference or hand it over.
// RUN: %warnings %s %tidy %faults -- %mingw
// RUN: %warnings %s %plugin %faults -- %wsl

#include "api.h"
#include <map>
#include <memory>
#include <vector>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

static ID3D12Heap *make(ID3D12Device *dev) {
  ID3D12Heap *heap = nullptr;
  dev->CreateHeap(&desc, IID_PPV_ARGS(&heap));
  return heap;
}

template <class T> void drop(T **p) {
  if (*p)
    (*p)->Release();
  *p = nullptr;
}
static void finish(IUnknown *p) {
  if (p)
    p->Release();
}
void releaseHelpers(ID3D12Device *dev) {
  ID3D12Heap *a = make(dev), *b = make(dev), *c = make(dev), *d = make(dev);
  ID3D12Heap *forgotten = make(dev); // expect: missing-release 'forgotten'
  SAFE_RELEASE(a);
  SafeRelease(b);
  drop(&c);
  finish(d);
  use(forgotten);
}

template <class... T> void dropAll(T *&...p) { (SafeRelease(p), ...); }
void variadicHelper(ID3D12Device *dev) {
  ID3D12Heap *a = make(dev), *b = make(dev);
  dropAll(a, b);
}

void throughAlias(ID3D12Device *dev) {
  ID3D12Heap *heap = make(dev);
  IUnknown *alias = heap;
  SAFE_RELEASE(alias);
}

void gotoCleanup(ID3D12Device *dev) {
  ID3D12Heap *a = nullptr, *b = nullptr;
  if (FAILED(dev->CreateHeap(&desc, IID_PPV_ARGS(&a))))
    goto cleanup;
  if (FAILED(dev->CreateHeap(&desc, IID_PPV_ARGS(&b))))
    goto cleanup;
  work();
cleanup:
  SAFE_RELEASE(b);
  SAFE_RELEASE(a);
}

template <class F> struct Guard {
  F action;
  ~Guard() { action(); }
};
template <class F> Guard<F> onExit(F action) { return {action}; }
void lambdaGuard(ID3D12Device *dev) {
  ID3D12Heap *heap = nullptr;
  auto guard = onExit([&] { SAFE_RELEASE(heap); });
  if (FAILED(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap))) || flip())
    return;
  use(heap);
}

struct Releaser {
  explicit Releaser(IUnknown *p) : p(p) {}
  ~Releaser() { finish(p); }
  IUnknown *p;
};
struct Deleter {
  void operator()(IUnknown *p) const { p->Release(); }
};
void objectGuards(ID3D12Device *dev) {
  ID3D12Heap *a = make(dev), *b = make(dev);
  Releaser guard(a);
  std::unique_ptr<ID3D12Heap, Deleter> owner(b);
  if (flip())
    return;
  work();
}

void cleanupLambda(ID3D12Device *dev) {
  ID3D12Heap *heap = make(dev);
  auto cleanup = [&] { SAFE_RELEASE(heap); };
  if (flip()) {
    cleanup();
    return;
  }
  if (flip())
    return; // expect: early-return-leak 'heap'
  cleanup();
}

struct Slot { ID3D12Heap *heap; };
extern ID3D12Heap *global;
Slot handOvers(ID3D12Device *dev, Slot &slot, ID3D12Heap **out, std::vector<ID3D12Heap *> &list,
               std::map<int, ID3D12Heap *> &table) {
  ID3D12Heap *a = make(dev), *b = make(dev), *c = make(dev), *d = make(dev), *e = make(dev), *f = make(dev);
  slot.heap = a;
  *out = b;
  list.push_back(c);
  table[1] = d;
  global = e;
  return Slot{f};
}

struct Trash {
  std::vector<IUnknown *> pending;
  void later(IUnknown *p) { pending.push_back(p); }
};
void consumingCallee(ID3D12Device *dev, Trash &trash) {
  ID3D12Heap *heap = make(dev);
  trash.later(heap);
}

void apiStructBorrows(ID3D12Resource *any, ID3D12GraphicsCommandList *list) {
  ID3D12Resource *buffer;
  check(any->QueryInterface(IID_PPV_ARGS(&buffer))); // expect: missing-release 'buffer'
  D3D12_RESOURCE_BARRIER barrier = {};
  barrier.UAV.pResource = buffer;
  list->ResourceBarrier(1, &barrier);
}

void attachAdopts(ID3D12Device *dev, ComPtr<ID3D12Heap> &owner) {
  ID3D12Heap *heap = make(dev);
  owner.Attach(heap);
}

void constructionShares(ID3D12Device *dev) {
  ID3D12Heap *heap = make(dev); // expect: comptr-misuse 'heap'
  ComPtr<ID3D12Heap> owner(heap);
}

void assignmentShares(ID3D12Device *dev, ComPtr<ID3D12Heap> &owner) {
  ID3D12Heap *heap = make(dev); // expect: comptr-misuse 'heap'
  owner = heap;
}

void sharedThenReleased(ID3D12Device *dev, ComPtr<ID3D12Heap> &owner) {
  ID3D12Heap *heap = make(dev);
  owner = heap;
  SAFE_RELEASE(heap);
}

void secondOwnerHandsOver(ID3D12Device *dev, ID3D12Heap **out, bool early) {
  ID3D12Heap *heap = make(dev);
  if (!heap)
    return;
  ID3D12Heap *copy = heap;
  copy->AddRef();
  *out = copy;
  if (early)
    return; // expect: early-return-leak 'heap'
  heap->Release();
}

void unknown(void *opaque);
void unknownSink(ID3D12Device *dev) {
  ID3D12Heap *heap = make(dev);
  unknown(heap);
}
