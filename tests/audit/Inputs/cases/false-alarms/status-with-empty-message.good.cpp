// Correct: the message is empty just when the object is made.
#include <d3d12.h>
#include <string>
#include <windows.h>

static std::string Make(ID3D12Device *d, ID3D12Fence **out) {
  if (FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(out))))
    return "no fence";
  return "";
}
void Run(ID3D12Device *d) {
  ID3D12Fence *f = nullptr;
  if (!Make(d, &f).empty())
    return;
  f->Release();
}
