// REFUSED(f): is stored or returned without being cleared, which
// A job that runs after the owner's end lives on the leak of its field.
#include "traps.h"
#include <functional>
#include <vector>
static std::vector<std::function<void()>> jobs;
void Later(ID3D12Fence *f) {
  jobs.push_back([f] { f->Signal(1); });
}
struct Tex {
  ID3D12Fence *f = nullptr;
  bool Create(ID3D12Device *d) {
    return SUCCEEDED(
        d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f)));
  }
  void Upload() { Later(f); }
};
void Load(ID3D12Device *d) {
  Tex t;
  if (t.Create(d))
    t.Upload();
}
void Run(ID3D12Device *d) {
  Load(d);
  for (auto &x : jobs)
    x();
}
