// What a team tells the checks, once by annotation and once by option.
// RUN: %warnings %s %tidy %faults -- %wsl '-DSAY(x)=[[clang::annotate("d3d12::" #x)]]'
// RUN: %warnings %s 'ReturnsOwnedFunctions=gfx::load' 'd3d12-over-release.ConsumingFunctions=other; Bin::put(2)' \
// RUN:   BorrowedOutFunctions=::gfx::find ThrowingFunctions=must GpuWaitFunctions=idle \
// RUN:   'HandlePairs=Slots::take/Slots::give' %plugin %faults -- %mingw '-DSAY(x)='

#include "gpu.h"

namespace gfx {
SAY(returns_owned) ID3D12Heap *load();
HRESULT find(SAY(borrowed_out) ID3D12Heap **out);
struct Bin { void put(IUnknown *borrowed, SAY(consumes) IUnknown *owned); };
} // namespace gfx
SAY(throws) void must(HRESULT hr);
SAY(waits_for_gpu) inline void idle() {}
struct Slots {
  SAY(acquires_handle) unsigned take();
  SAY(releases_handle) void give(unsigned slot);
};

void returnsOwned() {
  ID3D12Heap *heap = gfx::load(); // expect: missing-release 'heap'
  use(heap);
}

ID3D12Heap *load();
void sameNameInAnotherScope() { use(load()); }

void consumes(gfx::Bin &bin) {
  ID3D12Heap *lent = gfx::load(); // expect: missing-release 'lent'
  ID3D12Heap *given = gfx::load();
  bin.put(lent, given);
}

void releasedAfterConsumed(ID3D12Device *dev, gfx::Bin &bin) {
  ID3D12Heap *heap;
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  bin.put(nullptr, heap);
  heap->Release(); // expect: over-release 'heap'
}

void borrowedOut() {
  ID3D12Heap *a, *b;
  check(gfx::find(&a));
  check(gfx::find(&b));
  use(a);
  b->Release(); // expect: over-release 'b'
}

void throws(ID3D12Device *dev) {
  ID3D12Heap *heap;
  must(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  must(heap->SetName(L"heap")); // expect: early-return-leak 'heap' is leaked if 'must' throws
  heap->Release();
}

inline void busy() {}
void waits(Gpu &gpu) {
  ID3D12Resource *a, *b;
  check(CREATE_BUFFER(gpu, &a));
  if (FAILED(CREATE_BUFFER(gpu, &b)))
    return (void)a->Release();
  gpu.list->CopyResource(a, b);
  submit(gpu);
  busy();
  a->Release(); // expect: release-in-flight 'a'
  idle();
  b->Release();
}

void descriptorSlot(Slots &slots) {
  unsigned slot = slots.take();
  if (flip())
    return; // expect: handle-leak 'slot'
  slots.give(slot);
}

void slotIsKeptOrDiscarded(Slots &slots, unsigned *kept) {
  unsigned slot = slots.take();
  *kept = slot;
  slots.take(); // expect: handle-leak 'take'
}

void silenced() {
  use(gfx::load()); // NOLINT
  use(gfx::load()); // NOLINT(d3d12-missing-release)
  // NOLINTNEXTLINE(d3d12-*)
  use(gfx::load());
  // NOLINTBEGIN
  use(gfx::load());
  // NOLINTEND
  use(gfx::load()); // NOLINT(d3d12-over-release) // expect: missing-release 'load'
}
