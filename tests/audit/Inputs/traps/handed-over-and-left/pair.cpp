#include "pair.h"

static ID3D12Fence *Share(ID3D12Fence *given) {
  given->AddRef();
  return given;
}

bool Pair::Init(ID3D12Device *device) {
  if (FAILED(device->CreateFence(0, {}, IID_PPV_ARGS(&fence))))
    return false;
  spare = Share(fence);
  return true;
}

Pair::~Pair() {
  if (fence)
    fence->Release();
}

void Drop(ID3D12Fence *given) { given->Release(); }
