// Teardown leaves a field out, and something else may release it.
// RUN: %warnings %s %tidy %faults -- %mingw
// RUN: %warnings %s %plugin %faults -- %mingw

#include "api.h"
#include <functional>
#include <memory>
#include <vector>
#include <wrl/client.h>

using Heap = ID3D12Heap;
using Heaps = std::vector<Heap *>;
#define MAKE(p) dev->CreateHeap(&desc, IID_PPV_ARGS(&p))

struct Getters {
  Heap *byReference, *byAddress, *erased, *viaLambda, *viaPointer, *copied;
  void init(ID3D12Device *dev) {
    MAKE(byReference);
    MAKE(byAddress);
    MAKE(erased);
    MAKE(viaLambda);
    MAKE(viaPointer);
    MAKE(copied); // expect: missing-release 'copied' is never released
  }
  ~Getters() {}
  Heap *&reference() { return byReference; }
  Heap **address() { return &byAddress; }
  void *native() { return erased; }
  std::function<Heap *()> later() { return [this] { return viaLambda; }; }
  static Heap *get(Getters *self) { return self->viaPointer; }
};
Heap *(*getter)(Getters *) = Getters::get;
void finish(Getters &g) {
  SAFE_RELEASE(g.reference());
  Microsoft::WRL::ComPtr<Heap> ownReference = g.copied;
}

void releaseAll(int count, ...);
struct Indirect {
  Heap *visited, *listed, *member, *variadic, *shared;
  std::shared_ptr<Heap> owner;
  void init(ID3D12Device *dev) {
    MAKE(visited);
    MAKE(listed);
    MAKE(member);
    MAKE(variadic);
    MAKE(shared);
    owner = std::shared_ptr<Heap>(shared, [](Heap *p) { p->Release(); });
  }
  void visit(void (*each)(IUnknown *)) { each(visited); }
  ~Indirect() {
    Heap **all[] = {&listed};
    for (Heap **each : all)
      SAFE_RELEASE(*each);
    for (auto each : {&Indirect::member})
      (this->*each)->Release();
    releaseAll(1, variadic);
  }
};

void endAll(const Heaps &heaps) {
  for (Heap *each : heaps)
    each->Release();
}
void useAll(const Heaps &heaps) {
  for (Heap *each : heaps)
    use(each);
}
struct Containers {
  Heaps ended, used, viewed, copied, swapped;
  void init(ID3D12Device *dev) {
    Heap *heap;
    if (SUCCEEDED(MAKE(heap)))
      ended.push_back(heap);
    if (SUCCEEDED(MAKE(heap)))
      used.push_back(heap); // expect: missing-release 'used' is never released
    if (SUCCEEDED(MAKE(heap)))
      viewed.push_back(heap);
    if (SUCCEEDED(MAKE(heap)))
      copied.push_back(heap);
    if (SUCCEEDED(MAKE(heap)))
      swapped.push_back(heap);
  }
  const Heaps &view() const { return viewed; }
  Heaps copy() const { return copied; }
  void give(Heaps &to) { std::swap(to, swapped); }
  ~Containers() {
    endAll(ended);
    useAll(used);
  }
};

struct Import { void *handle; };
void import(const Import *);
DWORD WINAPI run(void *);
struct Handles {
  HANDLE imported, forThread, sent, duplicated;
  void *untyped;
  void init(HANDLE process, HANDLE *out) {
    imported = CreateEvent(nullptr, FALSE, FALSE, nullptr);
    Import description;
    description.handle = imported;
    import(&description);
    forThread = CreateEvent(nullptr, FALSE, FALSE, nullptr);
    CreateThread(nullptr, 0, run, forThread, 0, nullptr);
    sent = CreateEvent(nullptr, FALSE, FALSE, nullptr);
    DuplicateHandle(GetCurrentProcess(), sent, process, out, 0, FALSE, DUPLICATE_CLOSE_SOURCE);
    duplicated = CreateEvent(nullptr, FALSE, FALSE, nullptr); // expect: handle-leak 'duplicated'
    DuplicateHandle(GetCurrentProcess(), duplicated, process, out, 0, FALSE, DUPLICATE_SAME_ACCESS);
    untyped = CreateEvent(nullptr, FALSE, FALSE, nullptr);
  }
  void *native() { return untyped; }
  ~Handles() {}
};

struct Collector {
  virtual void QueueForDeletion(IUnknown *);
};
void collected(ID3D12Device *dev, Collector &collector) {
  Heap *heap;
  if (SUCCEEDED(MAKE(heap)))
    collector.QueueForDeletion(heap);
}
