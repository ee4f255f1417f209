// BECOMES: front = std::move(back);
// A copy would leave `back` full, and the raw store would lose that reference.
#include "traps.h"
#include <utility>
void Run(ID3D12Device *device) {
  ID3D12Fence *front = nullptr;
  ID3D12Fence *back = nullptr;
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&back))))
    return;
  ID3D12Fence *old = front;
  front = back;
  back = old;
  front->Release();
}
