// Correct: the helper returns a message only when it has made nothing.
#include <d3d12.h>
#include <windows.h>

static const char *Make(ID3D12Device *d, ID3D12Fence **out) {
  if (FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(out))))
    return "no fence";
  return nullptr;
}
void Run(ID3D12Device *d) {
  ID3D12Fence *f = nullptr;
  if (Make(d, &f))
    return;
  f->Release();
}
