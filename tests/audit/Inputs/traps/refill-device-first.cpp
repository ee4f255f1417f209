// REFUSED(f): leaks and is lent out, so a borrower
// The owner that is filled twice is the second argument.
#include "traps.h"
struct Target {
  ID3D12Fence *f = nullptr;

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
static void CreateTarget(ID3D12Device *d, Target &t) {
  d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&t.f));
}
struct App {
  Target t;
  Pass p;
  void Init(ID3D12Device *d) {
    CreateTarget(d, t);
    p.input = t.f;
  }
  void Resize(ID3D12Device *d) { CreateTarget(d, t); }
};
void Run(ID3D12Device *d) {
  App a;
  a.Init(d);
  a.Resize(d);
  a.p.Draw();
}
