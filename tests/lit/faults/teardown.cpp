// Fields, globals, arrays and containers, where this file shows the teardown.
// RUN: %warnings %s %tidy %faults -- %mingw
// RUN: %warnings %s %plugin %faults -- %wsl

#include "api.h"
#include <map>
#include <vector>

class Destructor {
  ID3D12Heap *kept = nullptr, *forgotten = nullptr;
public:
  void init(ID3D12Device *dev) {
    dev->CreateHeap(&desc, IID_PPV_ARGS(&kept));
    dev->CreateHeap(&desc, IID_PPV_ARGS(&forgotten)); // expect: missing-release 'forgotten'
  }
  ~Destructor() { SAFE_RELEASE(kept); }
};

class ShutdownMethod {
  ID3D12Heap *kept = nullptr, *forgotten = nullptr, *inHelper = nullptr;
  void dropTargets() { SafeRelease(inHelper); }
public:
  void init(ID3D12Device *dev) {
    dev->CreateHeap(&desc, IID_PPV_ARGS(&kept));
    dev->CreateHeap(&desc, IID_PPV_ARGS(&inHelper));
    dev->CreateHeap(&desc, IID_PPV_ARGS(&forgotten)); // expect: missing-release 'forgotten'
  }
  void Shutdown() {
    dropTargets();
    SAFE_RELEASE(kept);
  }
};

struct Plain { ID3D12Heap *kept, *forgotten; };
void openPlain(ID3D12Device *dev, Plain *plain) {
  dev->CreateHeap(&desc, IID_PPV_ARGS(&plain->kept));
  dev->CreateHeap(&desc, IID_PPV_ARGS(&plain->forgotten)); // expect: missing-release forgotten'
}
void closePlain(Plain *plain) { SAFE_RELEASE(plain->kept); }

class AddRefInConstructor {
  ID3D12Device *dev;
public:
  explicit AddRefInConstructor(ID3D12Device *given) : dev(given) { dev->AddRef(); } // expect: missing-release 'dev'
  ~AddRefInConstructor() { work(); }
};

class TeardownElsewhere {
  ID3D12Heap *heap = nullptr;
public:
  void init(ID3D12Device *dev) { dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)); }
  ~TeardownElsewhere();
};

class HelperElsewhere {
  ID3D12Heap *kept = nullptr, *other = nullptr;
  void dropOther();
public:
  void init(ID3D12Device *dev) {
    dev->CreateHeap(&desc, IID_PPV_ARGS(&kept));
    dev->CreateHeap(&desc, IID_PPV_ARGS(&other));
  }
  ~HelperElsewhere() {
    dropOther();
    SAFE_RELEASE(kept);
  }
};

class Nulled {
  ID3D12Heap *heap = nullptr;
public:
  void init(ID3D12Device *dev) { dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)); }
  void reset() { heap = nullptr; } // expect: missing-release 'heap'
};

class MovedFrom {
  ID3D12Heap *heap = nullptr;
public:
  explicit MovedFrom(ID3D12Device *dev) { dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)); }
  MovedFrom(MovedFrom &&other) : heap(other.heap) { other.heap = nullptr; }
  ID3D12Heap *take() {
    ID3D12Heap *taken = heap;
    heap = nullptr;
    return taken;
  }
  ~MovedFrom() { SAFE_RELEASE(heap); }
};

class AcquiredAgain {
  ID3D12Heap *heap = nullptr;
public:
  void twice(ID3D12Device *dev) {
    check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
    check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap))); // expect: missing-release 'heap'
  }
  void lazily(ID3D12Device *dev) {
    if (!heap)
      check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  }
  ~AcquiredAgain() { SAFE_RELEASE(heap); }
};

class GrownWhileLive {
  ID3D12Heap *heap = nullptr;
public:
  void grow(ID3D12Device *dev) {
    if (!heap || flip())
      check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap))); // expect: missing-release 'heap'
  }
  ~GrownWhileLive() { SAFE_RELEASE(heap); }
};

class Arrays {
  ID3D12Heap *kept[3] = {}, *forgotten[3] = {};
public:
  void init(ID3D12Device *dev) {
    for (int i = 0; i < 3; ++i) {
      dev->CreateHeap(&desc, IID_PPV_ARGS(&kept[i]));
      dev->CreateHeap(&desc, IID_PPV_ARGS(&forgotten[i])); // expect: missing-release 'forgotten
    }
  }
  ~Arrays() {
    for (ID3D12Heap *&heap : kept)
      SAFE_RELEASE(heap);
  }
};

class Containers {
  std::vector<ID3D12Heap *> kept, forgotten;
  std::map<int, ID3D12Heap *> table;
public:
  void add(ID3D12Device *dev) {
    ID3D12Heap *heap;
    check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
    kept.push_back(heap);
    check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
    forgotten.push_back(heap); // expect: missing-release 'forgotten
    check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
    table.emplace(int(table.size()), heap);
  }
  ~Containers() {
    for (ID3D12Heap *heap : kept)
      heap->Release();
    for (auto &[key, heap] : table)
      heap->Release();
  }
};

static ID3D12Heap *g_kept, *g_forgotten;
void openGlobals(ID3D12Device *dev) {
  dev->CreateHeap(&desc, IID_PPV_ARGS(&g_kept));
  dev->CreateHeap(&desc, IID_PPV_ARGS(&g_forgotten)); // expect: missing-release 'g_forgotten'
}
void closeGlobals() { SAFE_RELEASE(g_kept); }

void localArray(ID3D12Device *dev) {
  ID3D12Heap *pair[2] = {};
  dev->CreateHeap(&desc, IID_PPV_ARGS(&pair[0]));
  dev->CreateHeap(&desc, IID_PPV_ARGS(&pair[1])); // expect: missing-release 'pair[1]'
  SAFE_RELEASE(pair[0]);
}

void localArrayInLoops(ID3D12Device *dev) {
  ID3D12Heap *heaps[8] = {};
  for (int i = 0; i < 8; ++i)
    dev->CreateHeap(&desc, IID_PPV_ARGS(&heaps[i]));
  if (flip())
    return; // expect: early-return-leak 'heaps
  for (int i = 0; i < 8; ++i)
    SAFE_RELEASE(heaps[i]);
}

void localVector(ID3D12Device *dev, int count) {
  std::vector<ID3D12Heap *> heaps(count);
  for (int i = 0; i < count; ++i)
    dev->CreateHeap(&desc, IID_PPV_ARGS(&heaps[i])); // expect: missing-release 'heaps
}

void localStruct(ID3D12Device *dev) {
  struct { ID3D12Heap *heap; } slot;
  dev->CreateHeap(&desc, IID_PPV_ARGS(&slot.heap)); // expect: missing-release 'slot.heap'
}

class Cleared {
  std::vector<ID3D12Heap *> heaps;
public:
  void add(ID3D12Device *dev) {
    ID3D12Heap *heap;
    check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
    heaps.push_back(heap);
  }
  void reset() { heaps.clear(); } // expect: missing-release 'heaps
};
