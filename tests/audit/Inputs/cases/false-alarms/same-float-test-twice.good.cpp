// Correct: the same test gives the same answer.
#include <d3d12.h>
#include <windows.h>

void Run(ID3D12Device *d, float scale) {
  ID3D12Fence *f = nullptr;
  if (scale > 1.0f &&
      FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f))))
    return;
  if (scale > 1.0f)
    f->Release();
}
