// REFUSED(f): leaks and is lent out, so a borrower
// A second Create would release what another field still uses.
#include "traps.h"
struct Target {
  ID3D12Fence *f = nullptr;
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
  void Init(ID3D12Device *d) {
    t.Create(d);
    p.input = t.Get();
  }
  void Resize(ID3D12Device *d) { t.Create(d); }
  void Draw() { p.Draw(); }
};
void Run(ID3D12Device *d) {
  App a;
  a.Init(d);
  a.Resize(d);
  a.Draw();
}
