// The declaration itself is in a macro body.
//
// ENTRY: Build(host.device);
// SUBJECTS: texture

#include "FakeD3D12.h"

#define DECLARE_RESOURCE(name) ID3D12Resource *name = nullptr

void Build(ID3D12Device *device) {
  DECLARE_RESOURCE(texture);
  if (FAILED(device->CreateCommittedResource("texture", IID_PPV_ARGS(&texture))))
    return;
  if (!Supported())
    return;
  Bind(texture);
  texture->Release();
}
