// BECOMES: Microsoft::WRL::ComPtr<ID3D12Fence> a;
// BECOMES: SAFE_RELEASE((*a.GetAddressOf()));
// It is also built with -DCHECKED.
#include "traps.h"
#ifdef CHECKED
#define SAFE_RELEASE(p)                                                        \
  do {                                                                         \
    if (p) {                                                                   \
      Log("left %d", (int)(p)->Release());                                     \
      (p) = nullptr;                                                           \
    }                                                                          \
  } while (0)
#else
#define SAFE_RELEASE(p)                                                        \
  do {                                                                         \
    if (p) {                                                                   \
      (p)->Release();                                                          \
      (p) = nullptr;                                                           \
    }                                                                          \
  } while (0)
#endif
void Run(ID3D12Device *device) {
  ID3D12Fence *a = nullptr;
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&a))))
    return;
  a->Signal(1);
  SAFE_RELEASE(a);
}
