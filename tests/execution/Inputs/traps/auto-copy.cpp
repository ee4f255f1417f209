// An `auto` copy becomes a second owner, which keeps the object past its
// release.
//
// ENTRY: Build(host.device);
// SUBJECTS: texture
// NAIVE: release moved

#include "FakeD3D12.h"

void Build(ID3D12Device *device) {
  ID3D12Resource *texture = nullptr;
  if (FAILED(device->CreateCommittedResource("texture", IID_PPV_ARGS(&texture))))
    return;
  auto current = texture;
  current->SetName("current");
  texture->Release();
  texture = nullptr;
  Log("released");
}
