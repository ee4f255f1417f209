// Each of these keeps its text, and gets a note at the use that is in the way.
// RUN: %fixes %s %t.cpp %tidy '--checks=-*,d3d12-raw-ownership' -- %mingw

#include "gpu.h"
#include <new>
#include <vector>
#include <wrl/client.h>

#define CREATE(p) check(dev->CreateHeap(&desc, IID_PPV_ARGS(&p)))

void readAfterHandOver(ID3D12Device *dev, ID3D12Heap **out) {
  ID3D12Heap *heap; // expect: raw-ownership
  CREATE(heap);
  *out = heap; // expect: note no fix offered: 'heap' is still needed after
  heap->SetName(L"heap");
}

void ownedOrBorrowed(ID3D12Device *dev, ID3D12Heap *given) {
  ID3D12Heap *heap = given; // expect: raw-ownership | note 'heap' also holds a pointer that it does not own
  if (!given)
    CREATE(heap);
  use(heap);
  if (!given)
    heap->Release();
}

void opaque(void *anything);
void escapes(ID3D12Device *dev) {
  ID3D12Heap *heap; // expect: raw-ownership
  CREATE(heap);
  opaque(&heap); // expect: note no fix offered: 'heap'
  heap->Release();
}

void capturedByCopy(ID3D12Device *dev) {
  ID3D12Heap *heap; // expect: raw-ownership
  CREATE(heap);
  [heap] { use(heap); }(); // expect: note 'heap' is captured by copy
  heap->Release();
}

#define USE_HEAP() use(heap)
void inMacroBody(ID3D12Device *dev) {
  ID3D12Heap *heap; // expect: raw-ownership
  CREATE(heap);
  USE_HEAP(); // expect: note 'heap' needs an edit inside a macro
  heap->Release();
}

void inactiveBlock(ID3D12Device *dev) {
  ID3D12Heap *heap; // expect: raw-ownership
  CREATE(heap);
#ifdef PROFILE
  use(heap); // expect: note 'heap' is also used in an inactive '#if' block
#endif
  heap->Release();
}

void namedInType(ID3D12Device *dev) {
  ID3D12Heap *heap; // expect: raw-ownership
  CREATE(heap);
  decltype(heap) other = nullptr; // expect: note no fix offered: 'heap'
  use(other);
  heap->Release();
}

void jumpedOver(ID3D12Device *dev) {
  if (flip())
    goto done; // expect: note 'heap' would have its constructor jumped over
  ID3D12Heap *heap; // expect: raw-ownership
  CREATE(heap);
  heap->Release();
done:
  work();
}

ULONG twoReferences(ID3D12Device *dev) {
  ID3D12Heap *heap; // expect: raw-ownership
  CREATE(heap);
  heap->AddRef();
  heap->Release(); // expect: note 'heap' holds more than one reference
  return heap->Release();
}

void leakKeepsItAlive(Gpu &gpu) {
  ID3D12Resource *staging; // expect: raw-ownership
  check(CREATE_BUFFER(gpu, &staging));
  gpu.list->CopyResource(gpu.target, staging);
  submit(gpu);
  if (FAILED(gpu.queue->Signal(gpu.fence, 1)))
    return; // expect: note 'staging' would be released here while the GPU may still be using it
  gpu.fence->SetEventOnCompletion(1, nullptr);
  staging->Release();
}

void callerSubmits(Gpu &gpu) {
  ID3D12Resource *staging; // expect: raw-ownership
  check(CREATE_BUFFER(gpu, &staging));
  gpu.list->CopyResource(gpu.target, staging);
} // expect: note 'staging' would be released here, but a view or recorded command still refers to it

void unloads(ID3D12Device *dev, HMODULE library) {
  ID3D12Heap *heap; // expect: raw-ownership
  CREATE(heap);
  FreeLibrary(library);
} // expect: note 'heap' would be released after its library is unloaded

const void *memoryIsNeeded(ID3D12PipelineState *pipeline) {
  ID3DBlob *blob; // expect: raw-ownership
  check(pipeline->GetCachedBlob(&blob));
  return blob->GetBufferPointer(); // expect: note 'blob' would be released while a pointer into it is still in use
}

void overReleased(ID3D12Device *dev) {
  ID3D12Heap *heap; // expect: raw-ownership
  CREATE(heap);
  heap->Release();
  heap->Release(); // expect: note no fix offered: 'heap'
}

static ID3D12Heap *g_heap; // expect: raw-ownership | note set the option 'RewriteGlobals'
void openGlobal(ID3D12Device *dev) { CREATE(g_heap); }
void closeGlobal() { SAFE_RELEASE(g_heap); }

struct UnseenMethod {
  ID3D12Heap *heap; // expect: raw-ownership
  void open(ID3D12Device *dev) { CREATE(heap); }
  void draw(); // expect: note 'heap' may be used by a method that is defined elsewhere
  ~UnseenMethod() { SAFE_RELEASE(heap); }
};

struct RawMemory {
  ID3D12Heap *heap; // expect: raw-ownership
  RawMemory() { memset(this, 0, sizeof(*this)); } // expect: note 'heap' is in a struct that is treated as raw memory
  void open(ID3D12Device *dev) { CREATE(heap); }
  ~RawMemory() { SAFE_RELEASE(heap); }
};

struct Copied {
  ID3D12Heap *heap; // expect: raw-ownership
  void open(ID3D12Device *dev) { CREATE(heap); }
  void close() { SAFE_RELEASE(heap); }
};
Copied copy(const Copied &from) { return from; } // expect: note 'heap' is in a struct that is copied here

union Either {
  ID3D12Heap *heap; // expect: raw-ownership | note 'heap' is in a union
  int index;
  void open(ID3D12Device *dev) { CREATE(heap); }
  void close() { SAFE_RELEASE(heap); }
};

extern "C" {
struct SharedWithC {
  ID3D12Heap *heap; // expect: raw-ownership | note 'heap' is in a struct that C code can see
};
}
void openShared(ID3D12Device *dev, SharedWithC *state) { CREATE(state->heap); }
void closeShared(SharedWithC *state) { SAFE_RELEASE(state->heap); }

struct NotAlwaysConstructed {
  ID3D12Heap *heap; // expect: raw-ownership
  void open(ID3D12Device *dev) { CREATE(heap); }
  void close() { SAFE_RELEASE(heap); }
};
template <class T> T *allocate() { return (T *)malloc(sizeof(T)); }
NotAlwaysConstructed *constructed() { return new (allocate<NotAlwaysConstructed>()) NotAlwaysConstructed; }
NotAlwaysConstructed *bare() { return allocate<NotAlwaysConstructed>(); } // expect: note 'heap' is in a struct that is treated as raw memory

struct CopiedByTemplate {
  ID3D12Heap *heap; // expect: raw-ownership
  void open(ID3D12Device *dev) { CREATE(heap); }
  void close() { SAFE_RELEASE(heap); }
};
template <class T> struct Slot {
  T value;
  void set(const T &given) { value = given; } // expect: note 'heap' is in a struct that is copied here
};
void keep(Slot<CopiedByTemplate> &slot, const CopiedByTemplate &given) { slot.set(given); }

struct CopiedInBase {
  ID3D12Heap *heap; // expect: raw-ownership
  void open(ID3D12Device *dev) { CREATE(heap); }
  void close() { SAFE_RELEASE(heap); }
};
template <class T> struct List : std::vector<T> {};
void assign(List<CopiedInBase> &to, const List<CopiedInBase> &from) { to = from; } // expect: note 'heap' is in a struct that is copied here

struct HiddenInSubclass {
  ID3D12Heap *inherited; // expect: raw-ownership
  void open(ID3D12Device *dev) { CREATE(inherited); }
  void close() { SAFE_RELEASE(inherited); }
};
struct Subclass : HiddenInSubclass {
  void draw() {
#if 0
    use(inherited); // expect: note 'inherited' is also used in an inactive '#if' block
#endif
  }
};

struct ReleasedByOtherFiles {
  ID3D12Heap *given; // expect: raw-ownership | note 'given' is stored or returned without being cleared
  void open(ID3D12Device *dev) { CREATE(given); }
};
ID3D12Heap *take(ReleasedByOtherFiles &from) { return from.given; }
