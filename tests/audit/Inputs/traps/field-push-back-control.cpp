// REFUSED(f): leaks and is lent out, so a borrower may outlive its owner
#include "traps.h"
#include <vector>
struct A {
  ID3D12Fence *f = nullptr;
  A(ID3D12Device *d) {
    d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f));
  }
};
static std::vector<ID3D12Fence *> t;
void Run(ID3D12Device *d) {
  {
    A a(d);
    t.push_back(a.f);
  }
  if (t[0])
    t[0]->GetCompletedValue();
}
