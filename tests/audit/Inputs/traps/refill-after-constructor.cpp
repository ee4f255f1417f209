// REFUSED(f): leaks and is lent out, so a borrower
// A later Create would release what the constructor's made and lent.
#include "traps.h"
struct Target {
  ID3D12Fence *f = nullptr;
  explicit Target(ID3D12Device *d) { Create(d); }
  void Create(ID3D12Device *d) {
    d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f));
  }
  ID3D12Fence *Get() const { return f; }
  ~Target() {
    if (f)
      f->Release();
  }
};
struct Pass {
  ID3D12Fence *input = nullptr;
  void Draw() {
    if (input)
      input->Signal(1);
  }
};
struct App {
  Target t;
  Pass p;
  App(ID3D12Device *d) : t(d) { p.input = t.Get(); }
  void Resize(ID3D12Device *d) { t.Create(d); }
};
void Run(ID3D12Device *d) {
  App a(d);
  a.Resize(d);
  a.p.Draw();
}
