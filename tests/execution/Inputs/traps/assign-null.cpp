// Assigning NULL to a ComPtr is ambiguous.
//
// ENTRY: Build(host.device);
// SUBJECTS: fence
// NAIVE: fixed code does not compile

#include "FakeD3D12.h"

void Build(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(device->CreateFence("fence", IID_PPV_ARGS(&fence))))
    return;
  if (Supported()) {
    fence->Release();
    fence = NULL;
  }
  Log(fence == NULL ? "released" : "kept");
  if (fence != NULL)
    fence->Release();
}
