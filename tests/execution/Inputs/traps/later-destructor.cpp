// A later local has a destructor with an effect, which runs before the
// ComPtr's.
//
// ENTRY: Build(host.device);
// SUBJECTS: fence
// NAIVE: release moved

#include "FakeD3D12.h"

void Build(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(device->CreateFence("fence", IID_PPV_ARGS(&fence))))
    return;
  Marker scope("scope");
  if (!Supported())
    return;
  fence->Release();
}
