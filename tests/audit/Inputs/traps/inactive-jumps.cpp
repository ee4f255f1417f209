// Another configuration has a goto, a case or a __try that allows no smart pointer.
// REFUSED(g): would have its constructor jumped over
// REFUSED(h): would have its constructor jumped over
// REFUSED(k): is in a function with '__try'
#include <d3d11.h>
#include <d3d12.h>
#include <dxgi1_6.h>
#ifdef TOOLS
#include <cstdio>
#define REQUIRE(c)                                                                                 \
  if (!(c))                                                                                        \
  goto bail
#else
#define REQUIRE(c)
#endif
int Run(ID3D12Device *dev, int n) {
  REQUIRE(n > 0);
  ID3D12Fence *g;
  if (FAILED(dev->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&g))))
    return 0;
  g->Release();
  return 1;
#ifdef TOOLS
bail:
  return 0;
#endif
}
int Run2(ID3D12Device *dev, int n) {
  switch (n) {
  case 0:
    ID3D12Fence *h;
    if (FAILED(dev->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&h))))
      return 0;
    h->Release();
    break;
#ifdef TOOLS
  case 1:
    puts("tools");
    break;
#endif
  }
  return 1;
}
int Run3(ID3D12Device *dev) {
  ID3D12Fence *k = nullptr;
#ifdef USE_SEH
  __try {
#endif
    if (FAILED(dev->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&k))))
      return 0;
    k->Release();
#ifdef USE_SEH
  } __except (1) {
    return 0;
  }
#endif
  return 1;
}
