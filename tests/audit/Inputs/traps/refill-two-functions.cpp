// REFUSED(f): leaks and is lent out, so a borrower
// Resize would release what Init made and another field still uses.
#include "traps.h"
struct Target {
  ID3D12Fence *f = nullptr;
  void Init(ID3D12Device *d) {
    d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f));
  }
  void Resize(ID3D12Device *d) {
    d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f));
  }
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
    t.Init(d);
    p.input = t.f;
  }
  void Resize(ID3D12Device *d) { t.Resize(d); }
};
void Run(ID3D12Device *d) {
  App a;
  a.Init(d);
  a.Resize(d);
  a.p.Draw();
}
