// A reference follows the variable's type, so a release through it is followed
// by the ComPtr's own.
//
// ENTRY: Build(host.device);
// SUBJECTS: texture
// NAIVE: over-released after the fix

#include "FakeD3D12.h"

void Build(ID3D12Device *device) {
  ID3D12Resource *texture = nullptr;
  if (FAILED(device->CreateCommittedResource("texture", IID_PPV_ARGS(&texture))))
    return;
  auto &same = texture;
  same->Release();
}
