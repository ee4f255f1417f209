// Correct: n[0] and *n are the same character.
#include <d3d12.h>
#define MK(x) d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&x))
void run(ID3D12Device *d, const char *n) {
  ID3D12Fence *f = nullptr;
  if (n && n[0] && FAILED(MK(f)))
    return;
  if (!n || *n == '\0')
    return;
  f->Release();
}
