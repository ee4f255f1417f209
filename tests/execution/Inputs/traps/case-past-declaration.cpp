// A case label may pass a raw pointer without an initialiser, but not a ComPtr.
//
// ENTRY: Build(host.device);
// SUBJECTS: fence
// NAIVE: fixed code does not compile

#include "FakeD3D12.h"

void Build(ID3D12Device *device) {
  switch (Quality()) {
  case 0:
    ID3D12Fence *fence;
    if (FAILED(device->CreateFence("fence", IID_PPV_ARGS(&fence))))
      break;
    Bind(fence);
    fence->Release();
    break;
  default:
    Log("skipped");
  }
}
