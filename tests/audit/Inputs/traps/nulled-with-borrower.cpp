// REFUSED(f): leaks and is lent out, so a borrower
// Nulling the field would release what another still uses.
#include "traps.h"
struct Loader {
  ID3D12Fence *f = nullptr;
  bool Load(ID3D12Device *d) {
    return SUCCEEDED(
        d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f)));
  }
  ID3D12Fence *Result() const { return f; }
  void Reset() { f = nullptr; }
  ~Loader() {
    if (f)
      f->Release();
  }
};
struct Mat {
  ID3D12Fence *tex = nullptr;
  void Draw() {
    if (tex)
      tex->Signal(1);
  }
};
struct App {
  Loader l;
  Mat m;
  void Init(ID3D12Device *d) {
    if (l.Load(d))
      m.tex = l.Result();
  }
  void EndLoading() { l.Reset(); }
};
void Run(ID3D12Device *d) {
  App a;
  a.Init(d);
  a.EndLoading();
  a.m.Draw();
}
