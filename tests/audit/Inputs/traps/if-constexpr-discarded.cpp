// BECOMES: Microsoft::WRL::ComPtr<ID3D12Fence> f;
// BECOMES: f.Reset();
// It is also built with -DCHECKS=1.
#include "traps.h"
#ifndef CHECKS
#define CHECKS 0
#endif
static void Name(ID3D12Fence *f) { f->Signal(7); }
void Run(ID3D12Device *device) {
  ID3D12Fence *f = nullptr;
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f))))
    return;
  f->Signal(1);
  f->Release();
  if constexpr (CHECKS)
    Log("released");
}
