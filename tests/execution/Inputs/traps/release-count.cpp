// The count that Release() returns is read.
//
// ENTRY: Build(host.device);
// SUBJECTS: texture
// NAIVE: over-released after the fix

#include "FakeD3D12.h"

void Build(ID3D12Device *device) {
  ID3D12Resource *texture = nullptr;
  if (FAILED(device->CreateCommittedResource("texture", IID_PPV_ARGS(&texture))))
    return;
  if (!Supported())
    return;
  LogValue(texture->Release());
}
