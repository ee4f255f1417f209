// REFUSED(fence): leaks and is lent out, so a borrower may outlive its owner
#include "traps.h"
#include <memory>
#include <vector>
struct Job {
  bool Init(ID3D12Device *device) {
    return SUCCEEDED(
        device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
  }
  ID3D12Fence *fence = nullptr;
};
void Run(ID3D12Device *device) {
  std::vector<std::unique_ptr<Job>> jobs;
  jobs.push_back(std::make_unique<Job>());
  Job *job = jobs.back().get();
  if (!job->Init(device))
    return;
  ID3D12Fence *f = job->fence;
  jobs.pop_back();
  f->Signal(1);
}
