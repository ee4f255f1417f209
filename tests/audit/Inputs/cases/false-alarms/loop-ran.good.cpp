// Correct: i == 1 on the first turn only, and the loop runs exactly if mips
// > 1.
#include <d3d12.h>
#define MK(x) d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&x))
void run(ID3D12Device *d, UINT mips) {
  ID3D12Fence *f = nullptr;
  for (UINT i = 1; i < mips; i++) {
    if (i == 1 && FAILED(MK(f)))
      return;
    f->Signal(i);
  }
  if (mips > 1)
    f->Release();
}
