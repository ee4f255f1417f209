// REFUSED(fence): needs different edits in different expansions or
#include "traps.h"
static void Retire(ID3D12Fence *fence) { fence->Signal(1); }
#define FINISH(p)                                                              \
  do {                                                                         \
    Retire(p);                                                                 \
    p = nullptr;                                                               \
  } while (0)
void Run(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    return;
  FINISH(fence);
}
