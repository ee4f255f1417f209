// REFUSED(f): is in a struct that is copied here,
// The copy constructor is defaulted outside its class.
#include "traps.h"
#include <vector>
struct Mesh {
  ID3D12Fence *f = nullptr;
  Mesh() = default;
  Mesh(const Mesh &);
  void Create(ID3D12Device *d) {
    d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f));
  }
  void Destroy() {
    if (f)
      f->Release();
    f = nullptr;
  }
};
Mesh::Mesh(const Mesh &) = default;
struct R {
  std::vector<Mesh> draws;
  void Add(const Mesh &m) { draws.push_back(m); }
};
void Run(ID3D12Device *d) {
  R r;
  Mesh m;
  m.Create(d);
  r.Add(m);
  m.Destroy();
  Log("x");
}
