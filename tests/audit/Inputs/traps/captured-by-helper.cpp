// REFUSED(p): is handed over here on some paths and
// BECOMES: ComPtr<ID3D12Fence> q
// A helper keeps its argument in a job that runs after the early return.
#include "traps.h"
#include <functional>
#include <vector>
static std::vector<std::function<void()>> jobs;
void Later(ID3D12Fence *f) {
  jobs.push_back([f] { f->Signal(1); });
}
void Flush() {
  for (auto &x : jobs)
    x();
  jobs.clear();
}
void Load(ID3D12Device *d) {
  ID3D12Fence *p = nullptr;
  if (FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&p))))
    return;
  Later(p);
  ID3D12Fence *q = nullptr;
  if (FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&q))))
    return;
  Flush();
  q->Release();
  p->Release();
}
void Run(ID3D12Device *d) {
  Load(d);
  Flush();
}
