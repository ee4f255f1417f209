// BECOMES: fence.Reset();
// In another configuration, the release is under a lock.
#include "traps.h"
struct Lock {
  Lock() { Log("lock"); }
  ~Lock() { Log("unlock"); }
};
#ifdef THREADS
#define LOCKED Lock lock
#else
#define LOCKED (void)0
#endif
void Run(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    return;
  LOCKED;
  fence->Release();
}
