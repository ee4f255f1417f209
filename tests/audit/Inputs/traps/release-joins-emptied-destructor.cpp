// BECOMES: ComPtr<ID3D12Fence> first;
// BECOMES: ~Pair() { if (second) second->Release(); }
#include "traps.h"
ID3D12Fence *Make(ID3D12Device *device) {
  ID3D12Fence *made = nullptr;
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&made));
  return made;
}
struct Pair {
  void Init(ID3D12Device *device);
  ~Pair();
  ID3D12Fence *first = nullptr;
  ID3D12Fence *second = nullptr;
};
void Pair::Init(ID3D12Device *device) {
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&first));
  if (SUCCEEDED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE,
                                    IID_PPV_ARGS(&second))) &&
      !second)
    second = Make(device);
}
Pair::~Pair() {
  if (first)
    first->Release();
}
