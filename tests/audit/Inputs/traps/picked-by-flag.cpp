// REFUSED(f): is handed over here on some paths and only lent on others
#include "traps.h"
static ID3D12Fence *Choose(bool first, ID3D12Fence *a, ID3D12Fence *b) {
  if (first)
    return a;
  return b;
}
void Run(ID3D12Device *device) {
  ID3D12Fence *f = nullptr;
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f))))
    return;
  ID3D12Fence *use = Choose(f->GetCompletedValue() == 0, f, nullptr);
  if (use)
    use->Release();
  Log("x");
}
