// REFUSED(f): leaks and is lent out, so a borrower
// A loop fills the field again while another has its first object.
#include "traps.h"
struct Target {
  ID3D12Fence *f = nullptr;
  void Create(ID3D12Device *d) {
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
  void Load(ID3D12Device *d) {
    t.Create(d);
    if (!p.input)
      p.input = t.f;
  }
};
void Run(ID3D12Device *d) {
  App a;
  for (int i = 0; i < 2; ++i) {
    a.Load(d);
    a.p.Draw();
  }
}
