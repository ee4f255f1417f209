// The first warning of the file is suppressed, and the #include must land all
// the same.
//
// ENTRY: Legacy(host.device); Build(host.device);
// SUBJECTS: fence

#include "FakeD3D12.h"

// NOLINTBEGIN
void Legacy(ID3D12Device *device) {
  ID3D12Resource *texture = nullptr;
  if (FAILED(device->CreateCommittedResource("texture", IID_PPV_ARGS(&texture))))
    return;
  texture->Release();
}
// NOLINTEND

void Build(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(device->CreateFence("fence", IID_PPV_ARGS(&fence))))
    return;
  if (!Supported())
    return;
  fence->Release();
}
