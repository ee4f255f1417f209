// REFUSED(fence): leaks and is lent out, so a borrower may outlive its owner
#include "traps.h"
#include <memory>
struct Job {
  ID3D12Fence *fence = nullptr;
};
class Q {
public:
  bool Start(ID3D12Device *device) {
    m_job = std::make_unique<Job>();
    return SUCCEEDED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE,
                                         IID_PPV_ARGS(&m_job->fence)));
  }
  void Finish() { Retire(m_job->fence); }

private:
  void Retire(ID3D12Fence *f) {
    m_job.reset();
    f->Signal(1);
  }
  std::unique_ptr<Job> m_job;
};
void Run(ID3D12Device *device) {
  Q q;
  if (q.Start(device))
    q.Finish();
}
