// REFUSED(f): is still needed after its release or hand-over, when a smart
#include "traps.h"
struct L {
  virtual void OnResize() = 0;
};
struct B {
  ID3D12Fence *f = nullptr;
  L *l = nullptr;
  ~B() {
    if (f)
      f->Release();
  }
  ID3D12Fence *Get() { return f; }
  void Grow(ID3D12Device *device) {
    ID3D12Fence *old = f;
    l->OnResize();
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f));
    if (old)
      old->Release();
  }
};
struct V : L {
  B *b;
  void OnResize() override {
    if (b->Get())
      b->Get()->Signal(1);
  }
};
void Run(ID3D12Device *device) {
  B b;
  V v;
  v.b = &b;
  b.l = &v;
  b.Grow(device);
  b.Grow(device);
}
