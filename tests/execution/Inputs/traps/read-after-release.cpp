// The address is read after the release, where Reset() would have nulled it.
//
// ENTRY: Build(host.device);
// SUBJECTS: texture
// NAIVE: release moved

#include "FakeD3D12.h"

void Build(ID3D12Device *device) {
  ID3D12Resource *texture = nullptr;
  if (FAILED(device->CreateCommittedResource("texture", IID_PPV_ARGS(&texture))))
    return;
  if (!Supported())
    return;
  texture->Release();
  LogAddress(texture);
}
