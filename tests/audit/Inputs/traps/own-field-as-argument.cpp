// REFUSED(f): leaks and is lent out, so a borrower
// A method fills the field again, and then uses the old object that it was
// given.
#include "traps.h"
struct Buf {
  ID3D12Fence *f = nullptr;
  void Create(ID3D12Device *d) {
    d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f));
  }
  void Replace(ID3D12Device *d, ID3D12Fence *from) {
    Create(d);
    if (from)
      from->Signal(1);
  }
  void Grow(ID3D12Device *d) { Replace(d, f); }
  ~Buf() {
    if (f)
      f->Release();
  }
};
void Run(ID3D12Device *d) {
  Buf b;
  b.Create(d);
  b.Grow(d);
}
