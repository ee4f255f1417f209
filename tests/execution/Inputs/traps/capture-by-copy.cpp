// A lambda's copy of a ComPtr keeps the object past its release.
//
// ENTRY: Build(host.device);
// SUBJECTS: texture fence
// NAIVE: release moved

#include "FakeD3D12.h"

void Build(ID3D12Device *device) {
  ID3D12Resource *texture = nullptr;
  if (FAILED(device->CreateCommittedResource("texture", IID_PPV_ARGS(&texture))))
    return;
  ID3D12Fence *fence = nullptr;
  if (FAILED(device->CreateFence("fence", IID_PPV_ARGS(&fence))))
    return;
  auto nameTexture = [texture] { texture->SetName("texture"); };
  auto nameFence = [=] { fence->SetName("fence"); };
  nameTexture();
  nameFence();
  fence->Release();
  fence = nullptr;
  texture->Release();
  texture = nullptr;
  Log("released");
}
