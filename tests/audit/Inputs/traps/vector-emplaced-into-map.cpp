// REFUSED(f): is in a struct that is copied here,
// A map gets a copy of a vector of the structs.
#include "traps.h"
#include <map>
#include <vector>
struct Tex {
  ID3D12Fence *f = nullptr;
};
struct Cache {
  std::map<int, std::vector<Tex>> m;
};
static void Load(ID3D12Device *d, std::vector<Tex> &v) {
  v.resize(1);
  d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&v[0].f));
}
void Run(ID3D12Device *d) {
  Cache c;
  std::vector<Tex> v;
  Load(d, v);
  c.m.emplace(1, v);
  for (Tex &t : c.m[1])
    if (t.f)
      t.f->Release();
  Log("x");
}
