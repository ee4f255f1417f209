// REFUSED(p): would be released here, but a call that
// A job that runs later has a copy of the pointer in a struct.
#include "traps.h"
#include <functional>
#include <vector>
static std::vector<std::function<void()>> jobs;
struct Args {
  ID3D12Fence *f;
  int n;
};
void Load(ID3D12Device *d) {
  ID3D12Fence *p = nullptr;
  if (FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&p))))
    return;
  Args a;
  a.f = p;
  a.n = 1;
  jobs.push_back([a] { a.f->Signal(a.n); });
}
void Run(ID3D12Device *d) {
  Load(d);
  for (auto &x : jobs)
    x();
}
