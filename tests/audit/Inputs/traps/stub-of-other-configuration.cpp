// BECOMES: b.Reset();
// BECOMES: a.Reset();
// The stub is empty only in this configuration, so the releases stay before it.
#include "traps.h"
#ifdef DBG
static void ReportLiveObjects() { Log("live objects"); }
#else
static void ReportLiveObjects() {}
#endif
void Run(ID3D12Device *dev) {
  ID3D12Fence *a = nullptr, *b = nullptr;
  if (FAILED(dev->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&a))))
    return;
  if (FAILED(dev->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&b))))
    return;
  b->Release();
  a->Release();
  ReportLiveObjects();
}
