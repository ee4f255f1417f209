// A chain of SUCCEEDED tests is ordinary code, however long.
// RUN: %warnings %s %tidy %faults -- %wsl

#include "api.h"

#define FOUR(X, n) X(n##0) X(n##1) X(n##2) X(n##3)
#define SIXTEEN(X, n) FOUR(X, n##0) FOUR(X, n##1) FOUR(X, n##2) FOUR(X, n##3)
#define DECLARE(name) ID3D12Heap *name = nullptr;
#define MAKE(name) if (SUCCEEDED(hr)) hr = dev->CreateHeap(&desc, IID_PPV_ARGS(&name));
#define DROP(name) if (name) name->Release();
#define CHAIN(ALL) HRESULT hr = S_OK; ALL(DECLARE) DECLARE(lost) ALL(MAKE) MAKE(lost) ALL(DROP) return hr;

#define SOME(X) SIXTEEN(X, a) SIXTEEN(X, b)
HRESULT some(ID3D12Device *dev) {
  CHAIN(SOME) // expect: missing-release 'lost'
}

#define MANY(X) SOME(X) SIXTEEN(X, c) SIXTEEN(X, d) SIXTEEN(X, e) SIXTEEN(X, f) SIXTEEN(X, g) SIXTEEN(X, h)
HRESULT many(ID3D12Device *dev) {
  CHAIN(MANY) // expect: missing-release 'lost'
}
