// REFUSED(fence): would be released at exit
// REFUSED(root): would be released at exit
// BECOMES: Microsoft::WRL::ComPtr<ID3D12Fence> x;
// BECOMES: a.fence = x.Get();
#include "traps.h"
#define SAFE_RELEASE(p)                                                        \
  do {                                                                         \
    if (p) {                                                                   \
      (p)->Release();                                                          \
      (p) = nullptr;                                                           \
    }                                                                          \
  } while (0)
static ID3D12Fence *root, *fence;
struct A {
  ID3D12Fence *fence = nullptr;
  void Shutdown() { SAFE_RELEASE(root); }
};
static void Init(ID3D12Device *d) {
  d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&root));
  d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
}
void Run(ID3D12Device *d) {
  A a;
  ID3D12Fence *x = nullptr;
  d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&x));
  a.fence = x;
  Init(d);
  a.Shutdown();
  if (x) {
    x->GetCompletedValue();
    x->Release();
  }
}
