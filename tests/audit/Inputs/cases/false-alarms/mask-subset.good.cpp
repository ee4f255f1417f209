// Correct: bit 0 set implies that fl & 3 is not zero.
#include <d3d12.h>
#define MK(x) d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&x))
void run(ID3D12Device *d, unsigned fl) {
  ID3D12Fence *f = nullptr;
  if (fl & 1) {
    if (FAILED(MK(f)))
      return;
    f->Signal(1);
  }
  if (!(fl & 3))
    return;
  if (f)
    f->Release();
}
