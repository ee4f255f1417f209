// Text that does not compile costs the pointers that it names, and no others.
// RUN: %warnings --errors %s %tidy %faults -- %wsl

#include "api.h"
#include <absent/library.h>

#define MAKE(p) ID3D12Heap *p = nullptr; if (FAILED(dev->CreateHeap(&desc, IID_PPV_ARGS(&p)))) return

void sound(ID3D12Device *dev) {
  MAKE(heap); // expect: missing-release 'heap'
}

void unrelated(ID3D12Device *dev) {
  MAKE(heap); // expect: missing-release 'heap'
  Log("made");
  lib::log("made");
  lib::Timer timer;
  int frames = lib::frames();
  heap->SetName(lib::name(frames));
}

void unknownParameter(ID3D12Device *dev, lib::Matrix world) {
  MAKE(heap); // expect: missing-release 'heap'
  world.invert();
}

void logsAndReturns(ID3D12Device *dev) {
  MAKE(heap);
  if (flip()) {
    lib::log("no");
    return; // expect: early-return-leak 'heap'
  }
  heap->Release();
}

void logsSuccess(ID3D12Device *dev) {
  ID3D12Heap *heap = nullptr;
  if (SUCCEEDED(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)))) // expect: missing-release 'heap'
    Log("made");
}

void named(ID3D12Device *dev) {
  MAKE(a);
  MAKE(b);
  MAKE(c);
  MAKE(d);
  MAKE(e);
  MAKE(left); // expect: missing-release 'left'
  Keep(a);
  lib::keep(b);
  lib::Owner owner(c);
  int id = lib::keep(d);
  lib::later([=] { e->Release(); });
}

void namedThroughAlias(ID3D12Device *dev) {
  MAKE(heap);
  IUnknown *alias = heap;
  lib::keep(alias);
}

void namedThroughLambda(ID3D12Device *dev) {
  MAKE(heap);
  auto drop = [&](int) { heap->Release(); };
  drop(lib::Now);
}

#define RETIRE(p) do { work(); lib::retire(p); } while (0)
#define RETIRE_HEAP() lib::retire(heap)
void namedInMacro(ID3D12Device *dev) {
  MAKE(heap);
  MAKE(other);
  RETIRE(other);
  RETIRE_HEAP();
}

#define TRY(call) do { if (FAILED(call)) { lib::log(#call); return; } } while (0)
void brokenPartOfMacro(ID3D12Device *dev) {
  ID3D12Heap *heap = nullptr;
  TRY(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap))); // expect: missing-release 'heap'
}

void hiddenJump(ID3D12Device *dev) {
  MAKE(heap);
  if (flip()) {
    heap->Release();
    for (auto each : lib::all()) return;
  }
  heap->Release();
}

void fatal(ID3D12Device *dev, int kind) {
  MAKE(heap);
  if (flip()) {
    heap->Release();
    Fatal("no");
  }
  switch (kind) {
  case 0: heap->Release(); break;
  default: lib::unreachable(); break;
  }
}

void die() { lib::abort(); }
void fatalInHelper(ID3D12Device *dev) {
  MAKE(heap);
  if (flip())
    heap->Release();
  else
    die();
}

void retire(IUnknown *object) { lib::retire(object); }
void brokenHelper(ID3D12Device *dev) {
  MAKE(heap);
  retire(heap);
}

void mayBeConstant(ID3D12Device *dev) {
  MAKE(heap);
  if (kAlways)
    heap->Release();
}

void tiedConditions(ID3D12Device *dev) {
  ID3D12Heap *heap = nullptr;
  if (Option(kHeap))
    check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  if (Option(kHeap))
    heap->Release();
}

void unknownCondition(ID3D12Device *dev) {
  MAKE(heap);
  if (!Prepare())
    return; // expect: early-return-leak 'heap'
  heap->Release();
}

void macroOfTheHeader(ID3D12Device *dev) {
  MAKE(heap);
#if LIBRARY_RELEASES
  heap->Release();
#endif
}

void guardMacro(ID3D12Device *dev) {
  MAKE(heap);
  ON_EXIT() { heap->Release(); };
  use(heap);
}

void misspelt(ID3D12Device *dev) {
  MAKE(heaps);
  heaps->Release();
  heap->Release();
}

struct Half {
  lib::Mutex lock;
  ID3D12Heap *kept = nullptr, *lost = nullptr;
  Half(ID3D12Device *dev) {
    dev->CreateHeap(&desc, IID_PPV_ARGS(&kept));
    dev->CreateHeap(&desc, IID_PPV_ARGS(&lost)); // expect: missing-release 'lost'
  }
  void drop() { lib::retire(kept); }
  ~Half() {}
};
