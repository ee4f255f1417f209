// Correct: the flag is true only while every call has succeeded.
#include <d3d12.h>
#include <windows.h>

void Run(ID3D12Device *d) {
  ID3D12Fence *f = nullptr;
  bool ok = true;
  ok &= SUCCEEDED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f)));
  if (!ok)
    return;
  f->Release();
}
