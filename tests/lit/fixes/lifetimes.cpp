// A smart pointer would end each of these objects too soon, or would not compile.
// RUN: %fixes %s %t.cpp %tidy '--checks=-*,d3d12-raw-ownership' -- %mingw %directx

#include "api.h"
#include <functional>
#include <memory>
#include <type_traits>

#define CREATE(p) check(dev->CreateHeap(&desc, IID_PPV_ARGS(&p)))

void keptByUnseenCode(ID3D12Device *dev) {
  ID3D12Heap *heap; // expect: raw-ownership
  CREATE(heap);
  use(heap);
} // expect: note 'heap' would be released here, but a call that it went to

void readByLibrary(ID3D12Device1 *dev, ID3D12PipelineLibrary **out) {
  ID3DBlob *bytes; // expect: raw-ownership
  check(D3DCreateBlob(64, &bytes));
  dev->CreatePipelineLibrary(bytes->GetBufferPointer(), 64, IID_PPV_ARGS(out));
} // expect: note 'bytes' would be released here, but a call that it went to

void sourceReleasedInstead(ID3D12Device *dev) {
  ID3D12Device1 *newer; // expect: raw-ownership
  check(dev->QueryInterface(IID_PPV_ARGS(&newer)));
  dev->Release();
  newer->GetNodeCount();
} // expect: note 'newer' would be released here, but a call that it went to

struct Maker {
  ID3D12Heap *heap = nullptr; // expect: raw-ownership | note 'heap' leaks and is lent out
  explicit Maker(ID3D12Device *dev) { CREATE(heap); }
  ID3D12Heap *get() const { return heap; }
};
void outlivesTemporary(ID3D12Device *dev) {
  ID3D12Heap *lent = Maker(dev).get();
  lent->SetName(L"late");
}

struct Pool {
  ID3D12Heap *heap = nullptr; // expect: raw-ownership | note 'heap' leaks and is lent out
  explicit Pool(ID3D12Device *dev) { CREATE(heap); }
};
void outlivesReset(std::unique_ptr<Pool> pool) {
  ID3D12Heap *lent = pool->heap;
  pool.reset();
  lent->SetName(L"late");
}

struct Namer {
  ID3D12Heap *heap = nullptr; // expect: raw-ownership | note no fix offered: 'heap'
  explicit Namer(ID3D12Device *dev) { CREATE(heap); }
  std::function<void()> later() const {
    return [copy = heap] { copy->SetName(L"late"); };
  }
};

struct Staging {
  ID3D12Resource *buffer = nullptr; // expect: raw-ownership | note 'buffer' leaks and is lent out
  explicit Staging(IDXGISwapChain *chain) { chain->GetBuffer(0, IID_PPV_ARGS(&buffer)); }
  D3D12_TEXTURE_COPY_LOCATION where() const { return {buffer}; }
};

extern ID3D12Heap *reported;
struct Spared {
  ID3D12Heap *heap = nullptr; // expect: raw-ownership | note 'heap' leaks and is lent out
  bool keepForReport = false;
  explicit Spared(ID3D12Device *dev) { CREATE(heap); }
  ~Spared() {
    if (heap && !keepForReport)
      heap->Release();
  }
  void report() const { reported = heap; }
};

struct Follower {
  ID3D12Heap *heap; // expect: raw-ownership
  explicit Follower(ID3D12Device *dev) { CREATE(heap); }
  void follow(const Follower &other) {
    other.heap->AddRef();
    heap->Release();
    heap = other.heap; // expect: note 'heap' is still needed after
  }
};

struct Constant {
  ID3D12Heap *heap; // expect: raw-ownership
  explicit Constant(ID3D12Device *dev) { CREATE(heap); }
  void end() const { heap->Release(); } // expect: note 'heap' is used in a way that depends
};

struct Message { ID3D12Heap *heap; }; // expect: raw-ownership
static_assert(std::is_trivial<Message>::value); // expect: note 'heap' is in a struct that is treated as raw memory
void fill(ID3D12Device *dev, Message &m) { CREATE(m.heap); }

void *nextBlock();
struct Carved { ID3D12Heap *heap; }; // expect: raw-ownership
void carve(ID3D12Device *dev) {
  auto *c = static_cast<Carved *>(nextBlock()); // expect: note 'heap' is in a struct that is treated as raw memory
  CREATE(c->heap);
}

struct Cloned { ID3D12Heap *heap; }; // expect: raw-ownership
void clone(ID3D12Device *dev, Cloned &c) {
  CREATE(c.heap);
  std::make_shared<Cloned>(c); // expect: note 'heap' is in a struct that is copied
}

void loopConverts(ID3D12Device *dev) {
  ID3D12Heap *heaps[1] = {}; // expect: raw-ownership
  CREATE(heaps[0]);
  for (IUnknown *each : heaps) // expect: note 'heaps' is used in a way that depends
    use(each);
  heaps[0]->Release();
}

struct Counted {
  ID3D12Heap *heap = nullptr; // expect: raw-ownership
  explicit Counted(ID3D12Device *dev) { CREATE(heap); }
  void end() {
    heap->Release();
#ifdef STATISTICS
    if (heap) // expect: note 'heap' is also used in an inactive
      work();
#endif
    heap = nullptr;
  }
};
