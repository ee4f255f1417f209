// Correct: only the first turn makes the object.
#include <d3d12.h>
#include <windows.h>

void Run(ID3D12Device *d, int n) {
  ID3D12Fence *f = nullptr;
  for (int i = 0; i < n; i++) {
    if (i == 0 &&
        FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f))))
      return;
    f->Signal(i);
  }
  if (f)
    f->Release();
}
