// REFUSED(f): is also used in an inactive '#if' block
// It is also built with -DEAGER=1.
#include "traps.h"
#ifndef EAGER
#define EAGER 0
#endif
static const bool kEager = EAGER;
static void Consume(ID3D12Fence *f) {
  f->Signal(1);
  if (kEager)
    f->Release();
}
void Run(ID3D12Device *device) {
  ID3D12Fence *f = nullptr;
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f))))
    return;
  Consume(f);
  if (!kEager)
    f->Release();
  Log("x");
}
