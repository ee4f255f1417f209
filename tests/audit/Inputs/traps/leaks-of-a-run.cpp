// REFUSED(fence): has a spare reference
// REFUSED(stage): is an object whose destruction would make calls
#include "traps.h"
using Microsoft::WRL::ComPtr;
struct Stage { ComPtr<ID3D12Fence> inner; };
bool Try(ID3D12Device *device) {
  Stage *stage = new Stage;
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&stage->inner)))) {
    delete stage;
    return false;
  }
  if (FAILED(stage->inner->Signal(1)))
    return false;
  delete stage;
  return true;
}
static ID3D12Fence *fence;
void Init(ID3D12Device *device) {
  if (SUCCEEDED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    fence->AddRef();
}
void Shutdown() {
  if (fence)
    fence->Release();
  fence = nullptr;
}
