// Correct: both tests ask whether there is a value.
#include <d3d12.h>
#include <optional>
#include <windows.h>

void Run(ID3D12Device *d, std::optional<int> value) {
  ID3D12Fence *f = nullptr;
  if (value &&
      FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f))))
    return;
  if (value.has_value())
    f->Release();
}
