// REFUSED(p): is still needed after its release or hand-over,
// A stored lambda reads the pointer that Detach() would null.
#include "traps.h"
#include <functional>
#include <utility>
#include <vector>
struct Graph {
  std::vector<std::function<void()>> passes;
  void Add(std::function<void()> f) { passes.push_back(std::move(f)); }
  void Execute() {
    for (auto &p : passes)
      p();
  }
};
void Frame(ID3D12Device *d, std::vector<ID3D12Fence *> &retired) {
  ID3D12Fence *p = nullptr;
  if (FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&p))))
    return;
  Graph g;
  g.Add([&] { p->Signal(1); });
  retired.push_back(p);
  g.Execute();
}
void Run(ID3D12Device *d) {
  std::vector<ID3D12Fence *> r;
  Frame(d, r);
  for (ID3D12Fence *p : r)
    p->Release();
}
