#include "t.h"
#include "traps.h"
T::T(ID3D12Device *device) {
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f));
}
T::~T() {
  if (f)
    f->Release();
}
