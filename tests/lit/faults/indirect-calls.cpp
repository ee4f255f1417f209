// An indirect call keeps to COM's conventions, unless a body in sight that it
// may reach does not.
// RUN: %warnings %s %tidy %faults -- %mingw
// RUN: %warnings %s %plugin %faults -- %mingw

#include "api.h"

using Heap = ID3D12Heap;
#define MAKE(p) if (FAILED(dev->CreateHeap(&desc, IID_PPV_ARGS(&p)))) return

struct Sink {
  virtual void put(Heap *lent, Heap *given) = 0;
  virtual void put(Heap *lent) = 0;
  virtual void share(Heap *heap) = 0;
  virtual void hold(Heap *heap) = 0;
  virtual void finish(HANDLE event) = 0;
  virtual HRESULT peek(Heap **out) = 0;
  virtual HRESULT get(Heap **out) = 0;
};

void arguments(ID3D12Device *dev, Sink &sink) {
  Heap *lent, *given;
  MAKE(given);
  sink.put(nullptr, given);
  MAKE(lent); // expect: missing-release 'lent' is never released
  sink.put(lent, nullptr);
}

void overload(ID3D12Device *dev, Sink &sink) {
  Heap *heap;
  MAKE(heap); // expect: missing-release 'heap' is never released
  sink.put(heap);
}

void calleeAddsItsOwn(ID3D12Device *dev, Sink &sink) {
  Heap *heap;
  MAKE(heap); // expect: missing-release 'heap' is never released
  sink.share(heap);
}

void calleeAddsOneForTheCaller(ID3D12Device *dev, Sink &sink) {
  Heap *heap;
  MAKE(heap);
  sink.hold(heap);
  heap->Release();
  heap->Release();
}

void exitBeforeTheCall(ID3D12Device *dev, Sink &sink, bool stop) {
  Heap *heap;
  MAKE(heap);
  if (stop)
    return; // expect: early-return-leak 'heap' is leaked by this early return
  sink.put(nullptr, heap);
}

void handle(Sink &sink) { sink.finish(CreateEventA(nullptr, 0, 0, nullptr)); }

void outputs(Sink &sink) {
  Heap *lent, *owned;
  if (SUCCEEDED(sink.peek(&lent)))
    sink.put(lent);
  if (SUCCEEDED(sink.get(&owned))) // expect: missing-release 'owned' is never released
    sink.put(owned);
}

struct Real : Sink {
  Heap *kept;
  ~Real() { kept->Release(); }
  void put(Heap *, Heap *given) override { given->Release(); }
  void put(Heap *) override {}
  void share(Heap *heap) override { heap->AddRef(), kept = heap; }
  void hold(Heap *heap) override { heap->AddRef(); }
  void finish(HANDLE event) override { CloseHandle(event); }
  HRESULT peek(Heap **out) override { return *out = nextHeap, S_OK; }
  HRESULT get(Heap **out) override { return kept->AddRef(), *out = kept, S_OK; }
  Heap *nextHeap;
};

void (*done)(Heap *) = [](Heap *heap) { heap->Release(); };
void (*show)(Heap *, int);
void pointers(ID3D12Device *dev) {
  Heap *shown, *given;
  MAKE(given);
  done(given);
  MAKE(shown); // expect: missing-release 'shown' is never released
  show(shown, 0);
}

void unsupported(Heap *heap, void *label) { // expect: remark 'unsupported' is not fully analysed
  goto *(label ? label : &&end);
end:
  heap->Release();
}
void calleeGivenUp(ID3D12Device *dev) {
  Heap *heap;
  MAKE(heap);
  unsupported(heap, nullptr);
}
