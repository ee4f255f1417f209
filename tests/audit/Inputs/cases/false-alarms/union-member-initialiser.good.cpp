// Correct: the union takes the reference over.
#include <d3d12.h>
#include <windows.h>

struct Result {
  union {
    ID3D12Fence *value;
    HRESULT error;
  };
  bool ok;
  Result(ID3D12Fence *f) : value(f), ok(true) {}
  Result(HRESULT hr) : error(hr), ok(false) {}
};
static Result Make(ID3D12Device *d) {
  ID3D12Fence *f;
  HRESULT hr = d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f));
  if (FAILED(hr))
    return hr;
  return f;
}
void Run(ID3D12Device *d) {
  Result r = Make(d);
  if (r.ok)
    r.value->Release();
}
