// Correct: cur is owned exactly if the loop has run.
#include <d3d12.h>
#define MK(x) d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&x))
void run(ID3D12Device *d, ID3D12Fence *src, UINT n) {
  ID3D12Fence *cur = src;
  for (UINT i = 0; i < n; i++) {
    ID3D12Fence *x;
    if (FAILED(MK(x))) {
      if (i)
        cur->Release();
      return;
    }
    if (i > 0)
      cur->Release();
    cur = x;
  }
  if (n)
    cur->Release();
}
