// BECOMES: Microsoft::WRL::ComPtr<ID3D12Fence> f;
// BECOMES: ID3D12Fence *use = OrDefault(nullptr, f.Detach());
#include "traps.h"
static ID3D12Fence *OrDefault(ID3D12Fence *a, ID3D12Fence *b) {
  return a ? a : b;
}
void Run(ID3D12Device *device) {
  ID3D12Fence *f = nullptr;
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f))))
    return;
  ID3D12Fence *use = OrDefault(nullptr, f);
  use->Signal(1);
  use->Release();
  Log("x");
}
