// REFUSED(f): is in a struct that is copied here,
// A defaulted move leaves a raw pointer in its source.
#include "traps.h"
#include <utility>
#include <vector>
struct Mesh {
  ID3D12Fence *f = nullptr;
  Mesh() = default;
  Mesh(const Mesh &) = delete;
  Mesh(Mesh &&) = default;
  bool Create(ID3D12Device *d) {
    return SUCCEEDED(
        d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f)));
  }
  void Name() { f->Signal(1); }
  void Destroy() {
    if (f)
      f->Release();
    f = nullptr;
  }
};
struct R {
  std::vector<Mesh> all;
  void Add(Mesh &&m) {
    all.push_back(std::move(m));
    m.Name();
  }
};
void Run(ID3D12Device *d) {
  R r;
  Mesh m;
  if (!m.Create(d))
    return;
  r.Add(std::move(m));
  for (auto &x : r.all)
    x.Destroy();
}
