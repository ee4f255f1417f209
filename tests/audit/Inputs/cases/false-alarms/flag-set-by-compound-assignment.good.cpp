// Correct: the bit is set just where the fence is made.
#include <d3d12.h>
#include <windows.h>

void Run(ID3D12Device *d, ID3D12Fence *f) {
  unsigned own = 0;
  if (!f) {
    if (FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f))))
      return;
    own |= 1;
  }
  f->Signal(1);
  if (own & 1)
    f->Release();
}
