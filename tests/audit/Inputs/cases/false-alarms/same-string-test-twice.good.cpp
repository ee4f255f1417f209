// Correct: the same test gives the same answer.
#include <d3d12.h>
#include <string>
#include <windows.h>

void Run(ID3D12Device *d, const std::string &mode) {
  ID3D12Fence *f = nullptr;
  if (mode == "sync" &&
      FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f))))
    return;
  if (mode == "sync")
    f->Release();
}
