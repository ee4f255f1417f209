// The variable owns its object on one branch and is assigned a borrowed one on
// the other.
//
// ENTRY: Build(host.device, host.shared, host.flag());
// SUBJECTS: texture
// NAIVE: release moved

#include "FakeD3D12.h"

void Build(ID3D12Device *device, ID3D12Resource *shared, bool fresh) {
  ID3D12Resource *texture = nullptr;
  if (fresh) {
    if (FAILED(device->CreateCommittedResource("texture", IID_PPV_ARGS(&texture))))
      return;
  } else {
    texture = shared;
  }
  Bind(texture);
  if (fresh)
    texture->Release();
  Log("done");
}
