// Every way out.
// RUN: %warnings %s %tidy %faults -- %mingw
// RUN: %warnings %s %plugin %faults -- %wsl

#include "api.h"

void story(ID3D12Device *dev) {
  ID3D12Heap *first, *second;
  if (FAILED(dev->CreateHeap(&desc, IID_PPV_ARGS(&first)))) // expect: note 'CreateHeap' returns an owned reference here
    return;
  if (FAILED(dev->CreateHeap(&desc, IID_PPV_ARGS(&second)))) // expect: note assuming 'CreateHeap' fails
    return; // expect: early-return-leak 'first' is leaked by this early return
  second->Release();
  first->Release();
}

struct Result {
  int code;
  bool isOk() const { return code == 0; }
};
Result step();
Result resultObject(ID3D12Device *dev) {
  ID3D12Heap *heap;
  if (FAILED(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap))))
    return {1};
  Result result = step();
  if (!result.isOk())
    return result; // expect: early-return-leak 'heap'
  heap->Release();
  return result;
}

#define TRY(call) do { HRESULT hr_ = (call); if (FAILED(hr_)) return hr_; } while (0)
HRESULT hiddenReturn(ID3D12Device *dev) {
  ID3D12Heap *heap;
  TRY(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  TRY(heap->SetName(L"heap")); // expect: early-return-leak 'heap'
  heap->Release();
  return S_OK;
}

void throwing(ID3D12Device *dev) {
  ID3D12Heap *heap;
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  check(heap->SetName(L"heap")); // expect: early-return-leak 'heap' is leaked if 'check' throws
  if (flip())
    throw 1; // expect: early-return-leak 'heap' is leaked by this 'throw'
  work();
  heap->Release();
}

void caughtAndReleased(ID3D12Device *dev) {
  ID3D12Heap *heap;
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  try {
    check(heap->SetName(L"heap"));
  } catch (...) {
    heap->Release();
    throw;
  }
  heap->Release();
}

void returnFromHandler(ID3D12Device *dev) {
  ID3D12Heap *heap;
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  try {
    check(heap->SetName(L"heap"));
  } catch (HRESULT) {
    return; // expect: early-return-leak 'heap'
  }
  heap->Release();
}

void jumps(ID3D12Device *dev) {
  ID3D12Heap *heap;
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  if (flip())
    goto done; // expect: early-return-leak 'heap' is leaked by this 'goto'
  heap->Release();
done:
  work();
}

void loops(ID3D12Device *dev, int count) {
  for (int i = 0; i < count; ++i) {
    ID3D12Heap *heap;
    if (FAILED(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap))))
      continue;
    if (flip())
      continue; // expect: early-return-leak 'heap' is leaked by this 'continue'
    if (flip())
      break; // expect: early-return-leak 'heap' is leaked by this 'break'
    heap->Release();
  }
}

void breakWithWhatWasFound(ID3D12Device *dev, int count) {
  ID3D12Heap *heap = nullptr;
  for (int i = 0; i < count; ++i) {
    const HRESULT hr = dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)); // expect: missing-release 'heap' is not released on every path
    if (FAILED(hr))
      return;
    if (flip())
      break;
    heap->Release();
    heap = nullptr;
  }
  if (heap)
    heap->SetName(nullptr);
}

void statusIsNoTruth(ID3D12Device *dev, HRESULT earlier) {
  ID3D12Heap *heap;
  if (FAILED(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap))))
    return;
  if (earlier == S_OK) // expect: note assuming 'earlier' is S_OK
    return; // expect: early-return-leak 'heap' is leaked by this early return
  heap->Release();
}

void breakToCleanup(ID3D12Device *dev) {
  ID3D12Heap *heap = nullptr;
  do {
    if (FAILED(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap))) || flip())
      break;
    use(heap);
  } while (false);
  SAFE_RELEASE(heap);
}

[[noreturn]] void fatal();
static void die() { fatal(); }
void programEnds(ID3D12Device *dev) {
  ID3D12Heap *heap;
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  if (flip()) {
    die();
    return;
  }
  heap->Release();
}

ID3D12Heap *skipsHandOver(ID3D12Device *dev) {
  ID3D12Heap *heap;
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  if (flip())
    return nullptr; // expect: early-return-leak 'heap'
  return heap;
}

ID3D12Heap *lastReturnLeaks(ID3D12Device *dev) {
  ID3D12Heap *heap;
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap))); // expect: missing-release 'heap' is not released on every path
  if (flip())
    return heap;
  return nullptr;
}

void releasedNowhere(ID3D12Device *dev) {
  ID3D12Heap *heap;
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap))); // expect: missing-release 'heap' is never released
  if (flip())
    return;
  use(heap);
}

static Result wrap(HRESULT hr) { return {FAILED(hr) ? 1 : 0}; }
Result ownFailureInResultObject(ID3D12Device *dev) {
  ID3D12Heap *heap;
  Result result = wrap(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  if (!result.isOk())
    return result;
  heap->Release();
  return result;
}
