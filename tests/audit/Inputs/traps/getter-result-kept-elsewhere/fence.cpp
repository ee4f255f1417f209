// REFUSED(fence): would be released at exit
// Another file keeps what the getter returns, and lives on the leak.
#include "traps.h"
static ID3D12Fence *fence;
static ID3D12Fence *sibling;
void Init(ID3D12Device *device) {
  device->CreateFence(0, {}, IID_PPV_ARGS(&fence));
  device->CreateFence(0, {}, IID_PPV_ARGS(&sibling));
}
void Renew(ID3D12Device *device) {
  if (fence)
    fence->Release();
  device->CreateFence(0, {}, IID_PPV_ARGS(&fence));
}
ID3D12Fence *GetFence() { return fence; }
void Shutdown() {
  if (sibling)
    sibling->Release();
}
