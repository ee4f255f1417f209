// REFUSED(f): is still needed after its release or hand-over,
// A stored lambda reads the pointer that Reset() would null, while another
// holder keeps the object.
#include "traps.h"
#include <functional>
#include <vector>
struct Scene {
  std::vector<ID3D12Fence *> all;
  void Add(ID3D12Fence *p) {
    p->AddRef();
    all.push_back(p);
  }
  ~Scene() {
    for (ID3D12Fence *p : all)
      p->Release();
  }
};
struct Graph {
  std::vector<std::function<void()>> passes;
  void Add(std::function<void()> p) { passes.push_back(p); }
  void Execute() {
    for (auto &p : passes)
      p();
  }
};
void Run(ID3D12Device *d) {
  Scene s;
  Graph g;
  ID3D12Fence *f = nullptr;
  if (FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f))))
    return;
  g.Add([&] { f->Signal(1); });
  s.Add(f);
  f->Release();
  g.Execute();
  Log("x");
}
