// REFUSED(f): is still needed after its release or hand-over,
// Detach() would null a field that is read through a list of owners.
#include "traps.h"
#include <map>
#include <vector>
struct Tex {
  ID3D12Fence *f = nullptr;
  void Create(ID3D12Device *d) {
    d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f));
  }
};
struct Scene {
  std::vector<Tex *> all;
  std::map<ID3D12Fence *, int> states;
  void Draw() {
    for (Tex *t : all)
      t->f->Signal(1);
  }
};
void Run(ID3D12Device *d) {
  Scene s;
  Tex t;
  t.Create(d);
  if (!t.f)
    return;
  s.all.push_back(&t);
  s.states[t.f] = 1;
  s.Draw();
}
