// REFUSED(f): is in a struct that is copied here,
// The copy in a pair would own a second reference.
#include "traps.h"
#include <deque>
#include <utility>
struct Buf {
  ID3D12Fence *f = nullptr;
  void Create(ID3D12Device *d) {
    d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f));
  }
  void Destroy() {
    if (f)
      f->Release();
    f = nullptr;
  }
};
struct R {
  std::deque<std::pair<UINT64, Buf>> retired;
  void Retire(const Buf &m) { retired.push_back({1, m}); }
  void Collect() {
    while (!retired.empty()) {
      retired.front().second.Destroy();
      retired.pop_front();
    }
  }
};
void Run(ID3D12Device *d) {
  R r;
  Buf m;
  m.Create(d);
  r.Retire(m);
  r.Collect();
  Log("x");
}
