// An object is dereferenced, and nothing has tested its creation.
// RUN: %warnings %s %tidy %faults -- %mingw
// RUN: %warnings %s %plugin %faults -- %wsl -DNDEBUG

#include "api.h"
#include <cassert>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

void ignored(ID3D12Device *dev) {
  ComPtr<ID3D12Heap> heap;
  dev->CreateHeap(&desc, IID_PPV_ARGS(&heap));
  heap->SetName(L"first"); // expect: unchecked-create 'heap'
  heap->SetName(L"one warning is enough");
}

HRESULT testedTooLate(ID3D12Device *dev) {
  ID3D12Heap *heap = nullptr;
  HRESULT hr = dev->CreateHeap(&desc, IID_PPV_ARGS(&heap));
  heap->SetName(L"heap"); // expect: unchecked-create 'heap'
  if (FAILED(hr))
    return hr;
  heap->Release();
  return S_OK;
}

void resultIsOverwritten(ID3D12Device *dev) {
  ComPtr<ID3D12Heap> a, b;
  HRESULT hr = dev->CreateHeap(&desc, IID_PPV_ARGS(&a));
  hr = dev->CreateHeap(&desc, IID_PPV_ARGS(&b));
  check(hr);
  a->SetName(L"a"); // expect: unchecked-create 'a'
  b->SetName(L"b");
}

struct Owner {
  ComPtr<ID3D12Heap> heap;
  void init(ID3D12Device *dev) {
    dev->CreateHeap(&desc, IID_PPV_ARGS(&heap));
    heap->SetName(L"field"); // expect: unchecked-create 'heap'
  }
};

void unseenCheck(HRESULT hr);
#define LOG_FAILURE(call) do { if (FAILED(call)) work(); } while (0)
void tested(ID3D12Device *dev) {
  ComPtr<ID3D12Heap> heap;
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  heap->SetName(L"throwing helper");
  unseenCheck(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  heap->SetName(L"helper out of sight");
  LOG_FAILURE(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  heap->SetName(L"assert-like macro that carries on");
  [[maybe_unused]] HRESULT hr = dev->CreateHeap(&desc, IID_PPV_ARGS(&heap));
  assert(SUCCEEDED(hr));
  heap->SetName(L"assert, compiled or not");
  dev->CreateHeap(&desc, IID_PPV_ARGS(&heap));
  if (heap)
    heap->SetName(L"null test");
}

void neverDereferenced(ID3D12Device *dev, ID3D12Heap **out) {
  dev->CreateHeap(&desc, IID_PPV_ARGS(out));
}
