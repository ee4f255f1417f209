// Correct: the guard fills the output.
#include <d3d12.h>
#include <windows.h>

template <class F> struct Defer {
  F f;
  ~Defer() { f(); }
};
template <class F> Defer(F) -> Defer<F>;
static bool Make(ID3D12Device *d, ID3D12Fence **out) {
  ID3D12Fence *f = nullptr;
  Defer publish{[&] { *out = f; }};
  return SUCCEEDED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f)));
}
void Run(ID3D12Device *d) {
  ID3D12Fence *f;
  if (Make(d, &f))
    f->Release();
}
