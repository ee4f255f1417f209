// Everyday C++ around raw pointers: the standard library, loops, classes and caches.
// RUN: %warnings %s %tidy %faults -- %mingw

#include "gpu.h"
#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
#define CREATE(p) check(dev->CreateHeap(&desc, IID_PPV_ARGS(&p)))

void stdSwap(ID3D12Device *dev, ID3D12Heap *&cur) {
  ID3D12Heap *next;
  CREATE(next);
  std::swap(cur, next);
  SAFE_RELEASE(next);
}

void stdExchange(ID3D12Device *dev, ID3D12Heap **out) {
  ID3D12Heap *heap;
  CREATE(heap);
  if (flip())
    *out = std::exchange(heap, nullptr);
  SAFE_RELEASE(heap);
}

std::pair<ID3D12Heap *, int> inPair(ID3D12Device *dev) {
  ID3D12Heap *heap;
  CREATE(heap);
  return std::make_pair(heap, 1);
}

std::optional<ID3D12Heap *> inOptional(ID3D12Device *dev) {
  ID3D12Heap *heap;
  CREATE(heap);
  if (flip())
    return std::nullopt; // expect: early-return-leak
  return heap;
}

std::shared_ptr<ID3D12Heap> inSharedPointer(ID3D12Device *dev) {
  ID3D12Heap *heap;
  CREATE(heap);
  return std::shared_ptr<ID3D12Heap>(heap, [](ID3D12Heap *p) { p->Release(); });
}

void post(std::function<void()>);

void deferredLambda(ID3D12Device *dev) {
  ID3D12Heap *heap;
  CREATE(heap);
  post([heap] { heap->Release(); });
}

void initListLoop(ID3D12Device *dev) {
  ID3D12Heap *a = nullptr, *b = nullptr;
  dev->CreateHeap(&desc, IID_PPV_ARGS(&a));
  dev->CreateHeap(&desc, IID_PPV_ARGS(&b));
  for (ID3D12Heap *p : {a, b})
    if (p)
      p->Release();
}

void arrayOfAddresses(ID3D12Device *dev) {
  ID3D12Heap *a = nullptr, *b = nullptr;
  ID3D12Heap **all[] = {&a, &b};
  for (auto p : all)
    dev->CreateHeap(&desc, IID_PPV_ARGS(p));
  SAFE_RELEASE(a);
  SAFE_RELEASE(b);
}

void forEach(ID3D12Device *dev) {
  std::vector<ID3D12Heap *> v(3);
  for (auto &p : v)
    dev->CreateHeap(&desc, IID_PPV_ARGS(&p));
  std::for_each(v.begin(), v.end(), [](ID3D12Heap *p) {
    if (p)
      p->Release();
  });
}

void unwindPartial(ID3D12Device *dev) {
  ID3D12Heap *v[4];
  int i = 0;
  for (; i < 4; ++i)
    if (FAILED(dev->CreateHeap(&desc, IID_PPV_ARGS(&v[i]))))
      break;
  while (i--)
    v[i]->Release();
}

void retry(ID3D12Device *dev) {
  ID3D12Heap *heap = nullptr;
  HRESULT hr = E_FAIL;
  for (int i = 0; i < 3 && FAILED(hr); ++i)
    hr = dev->CreateHeap(&desc, IID_PPV_ARGS(&heap));
  if (SUCCEEDED(hr))
    heap->Release();
}

void ternaryOut(ID3D12Device *dev, bool x) {
  ID3D12Heap *a = nullptr, *b = nullptr;
  dev->CreateHeap(&desc, IID_PPV_ARGS(x ? &a : &b));
  SAFE_RELEASE(a);
  SAFE_RELEASE(b);
}

void accumulatedFlag(ID3D12Device *dev) {
  ID3D12Heap *a = nullptr, *b = nullptr;
  bool ok = true;
  ok &= SUCCEEDED(dev->CreateHeap(&desc, IID_PPV_ARGS(&a)));
  ok &= SUCCEEDED(dev->CreateHeap(&desc, IID_PPV_ARGS(&b)));
  if (ok) {
    a->SetName(L"");
    b->SetName(L"");
  }
  SAFE_RELEASE(a);
  SAFE_RELEASE(b);
}

void accumulatedResult(ID3D12Device *dev) {
  ID3D12Heap *a = nullptr;
  HRESULT hr = S_OK;
  hr |= dev->CreateHeap(&desc, IID_PPV_ARGS(&a));
  if (FAILED(hr))
    return;
  a->SetName(L"");
  a->Release();
}

void queryThenRelease(ID3D12Device *dev, ID3D12Pageable **out) {
  ID3D12Heap *heap;
  CREATE(heap);
  ID3D12Pageable *p;
  check(heap->QueryInterface(IID_PPV_ARGS(&p))); // expect: early-return-leak 'heap'
  heap->Release();
  p->SetName(L"");
  *out = p;
}
enum class Mode { A, B, C };

void exhaustive(ID3D12Device *dev, Mode m) {
  ID3D12Heap *heap;
  switch (m) {
  case Mode::A:
    CREATE(heap);
    break;
  case Mode::B:
    CREATE(heap);
    break;
  case Mode::C:
    CREATE(heap);
    break;
  }
  heap->Release();
}

struct Settings {
  bool msaa() const;
  std::string name;
};

void getterTwice(ID3D12Device *dev, const Settings &c) {
  ID3D12Heap *heap = nullptr;
  if (c.msaa())
    CREATE(heap);
  if (c.msaa())
    heap->Release();
}

void emptyTwice(ID3D12Device *dev, const Settings &c) {
  ID3D12Heap *heap = nullptr;
  if (!c.name.empty())
    CREATE(heap);
  work();
  if (!c.name.empty())
    heap->Release();
}

struct Impl : IUnknown {
  ULONG n = 1;

  HRESULT STDMETHODCALLTYPE QueryInterface(REFIID, void **o) override {
    *o = this;
    AddRef();
    return S_OK;
  }

  ULONG STDMETHODCALLTYPE AddRef() override { return ++n; }

  ULONG STDMETHODCALLTYPE Release() override {
    ULONG r = --n;
    if (!r)
      delete this;
    return r;
  }

  virtual ~Impl() {}
};

HRESULT ownImplementation(IUnknown **o) {
  Impl *p = new Impl;
  if (flip()) {
    delete p;
    return E_FAIL;
  }
  *o = p;
  return S_OK;
}

void privateData(ID3D12Device *dev) {
  ID3D12Heap *heap;
  CREATE(heap);
  dev->SetPrivateDataInterface(IID_IUnknown, heap);
  heap->Release();
}

struct Base {
  ID3D12Heap *heap = nullptr;

  virtual ~Base() { SAFE_RELEASE(heap); }
};

struct Derived : Base {
  ID3D12Heap *g = nullptr;

  Derived(ID3D12Device *dev) {
    dev->CreateHeap(&desc, IID_PPV_ARGS(&heap));
    dev->CreateHeap(&desc, IID_PPV_ARGS(&g));
  }

  ~Derived() { SAFE_RELEASE(g); }
};

struct Setter {
  ID3D12Heap *heap = nullptr;

  void set(ID3D12Heap *n) {
    if (n)
      n->AddRef();
    if (heap)
      heap->Release();
    heap = n;
  }

  Setter() = default;

  Setter(const Setter &o) : heap(o.heap) {
    if (heap)
      heap->AddRef();
  }

  Setter &operator=(const Setter &o) {
    set(o.heap);
    return *this;
  }

  ~Setter() { set(nullptr); }
};

void setterOnlyShares(ID3D12Device *dev, Setter &s) {
  ID3D12Heap *heap;
  CREATE(heap); // expect: missing-release
  s.set(heap);
}

struct MapCache {
  std::unordered_map<int, ID3D12Heap *> m;

  ID3D12Heap *get(ID3D12Device *dev, int k) {
    auto it = m.find(k);
    if (it != m.end())
      return it->second;
    ID3D12Heap *heap;
    CREATE(heap);
    m[k] = heap;
    return heap;
  }

  ~MapCache() {
    for (auto &p : m)
      p.second->Release();
  }
};

void borrowsCached(ID3D12Device *dev, MapCache &c) {
  ID3D12Heap *heap = c.get(dev, 1);
  use(heap);
}

ID3D12Heap *recursive(ID3D12Device *dev, int n) {
  if (n)
    return recursive(dev, n - 1);
  ID3D12Heap *heap;
  CREATE(heap);
  return heap;
}

void asMethod(ComPtr<ID3D12Device> dev) {
  ComPtr<ID3D12Device1> d1;
  if (SUCCEEDED(dev.As(&d1)))
    d1->SetName(L"");
  ID3D12Device *raw;
  dev.CopyTo(&raw); // expect: missing-release
}

void pushedIntoSmart(ID3D12Device *dev, std::vector<ComPtr<ID3D12Heap>> &v) {
  ID3D12Heap *heap;
  CREATE(heap); // expect: comptr-misuse
  v.push_back(heap);
}

void emplacedIntoSmart(ID3D12Device *dev, std::vector<ComPtr<ID3D12Heap>> &v) {
  ID3D12Heap *heap;
  CREATE(heap); // expect: missing-release
  v.emplace_back(heap);
}

void emplacedAndReleased(ID3D12Device *dev, std::vector<ComPtr<ID3D12Heap>> &v) {
  ID3D12Heap *heap;
  CREATE(heap);
  v.emplace_back(heap);
  heap->Release();
}

void byValueSmart(ComPtr<ID3D12Heap>);

void passSmart(ID3D12Device *dev) {
  ID3D12Heap *heap;
  CREATE(heap); // expect: comptr-misuse
  byValueSmart(heap);
}

void loopRelease(ID3D12Device *dev) {
  ID3D12Heap *heap;
  CREATE(heap);
  for (int i = 0; i < 2; ++i)
    heap->Release(); // expect: over-release
}

void genericLambda(ID3D12Device *dev) {
  auto release = [](auto *&p) {
    if (p)
      p->Release();
    p = nullptr;
  };
  ID3D12Heap *heap, *g = nullptr;
  CREATE(heap);
  dev->CreateHeap(&desc, IID_PPV_ARGS(&g)); // expect: missing-release 'g'
  release(heap);
}

void throughVoid(ID3D12Device *dev) {
  void *p = nullptr;
  dev->CreateHeap(&desc, __uuidof(ID3D12Heap), &p); // expect: missing-release
}

void castFromVoid(ID3D12Device *dev) {
  void *p = nullptr;
  if (FAILED(dev->CreateHeap(&desc, __uuidof(ID3D12Heap), &p)))
    return;
  auto heap = static_cast<ID3D12Heap *>(p);
  if (flip())
    return; // expect: early-return-leak
  heap->Release();
}

void backBuffers(IDXGISwapChain *c, ID3D12Device *dev) {
  for (UINT i = 0; i < 2; ++i) {
    ID3D12Resource *b;
    c->GetBuffer(i, IID_PPV_ARGS(&b)); // expect: missing-release
    dev->CreateRenderTargetView(b, nullptr, {});
  }
}

struct Texture {
  ID3D12Heap *heap;

  explicit Texture(ID3D12Heap *p) : heap(p) {}

  ~Texture() { heap->Release(); }
};

std::unique_ptr<Texture> inUniquePointer(ID3D12Device *dev) {
  ID3D12Heap *heap;
  CREATE(heap);
  return std::make_unique<Texture>(heap);
}

template <class T> struct Pool {
  T *p = nullptr, *q = nullptr;

  void init(IUnknown *u) {
    u->QueryInterface(IID_PPV_ARGS(&p));
    u->QueryInterface(IID_PPV_ARGS(&q)); // expect: missing-release 'q'
  }

  ~Pool() { SAFE_RELEASE(p); }
};
template struct Pool<ID3D12Heap>;

template <class T> void neverInstantiated(ID3D12Device *dev, T) {
  ID3D12Heap *heap;
  CREATE(heap);
  if (flip())
    return; // expect: early-return-leak
  heap->Release();
}

void functionTryBlock(ID3D12Device *dev) try {
  ID3D12Heap *heap;
  CREATE(heap); // expect: missing-release
  check(E_FAIL);
  heap->Release();
} catch (...) {
}

void statementExpression(ID3D12Device *dev) {
  ID3D12Heap *heap = ({
    ID3D12Heap *t;
    CREATE(t);
    t;
  });
  heap->Release();
}

void comma(ID3D12Device *dev) {
  ID3D12Heap *heap;
  CREATE(heap);
  heap && (heap->Release(), heap = nullptr);
}

void madeOnceAndKept(ID3D12Device *dev) {
  static ID3D12Heap *heap = nullptr;
  if (!heap)
    CREATE(heap);
  use(heap);
}
