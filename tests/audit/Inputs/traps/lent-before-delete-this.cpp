// REFUSED(fence): leaks and is lent out, so a borrower may outlive its owner
#include "traps.h"
struct Job {
  bool Init(ID3D12Device *device) {
    return SUCCEEDED(
        device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
  }
  void Finish() {
    ID3D12Fence *f = fence;
    delete this;
    f->Signal(1);
  }
  ID3D12Fence *fence = nullptr;
};
void Run(ID3D12Device *device) {
  Job *j = new Job;
  if (!j->Init(device)) {
    delete j;
    return;
  }
  j->Finish();
}
