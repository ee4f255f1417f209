// Correct: the guard releases only on the way of an exception.
#include <d3d12.h>
#include <exception>
#include <windows.h>

template <class F> struct OnFail {
  F f;
  int before = std::uncaught_exceptions();
  OnFail(F g) : f(g) {}
  ~OnFail() {
    if (std::uncaught_exceptions() > before)
      f();
  }
};
static ID3D12Fence *Make(ID3D12Device *d) {
  ID3D12Fence *f;
  if (FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f))))
    throw 1;
  OnFail guard([&] { f->Release(); });
  if (FAILED(f->Signal(1)))
    throw 2;
  return f;
}
void Run(ID3D12Device *d) {
  try {
    Make(d)->Release();
  } catch (int) {
  }
}
