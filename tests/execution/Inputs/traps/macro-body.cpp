// The release is in a macro body, which another function expands for a raw
// parameter.
//
// ENTRY: Build(host.device); Replace(host.shared);
// SUBJECTS: texture
// NAIVE: over-released after the fix

#include "FakeD3D12.h"

#define FINISH() do { Log("finish"); texture->Release(); } while (0)

void Replace(ID3D12Resource *texture) {
  texture->AddRef();
  FINISH();
}

void Build(ID3D12Device *device) {
  ID3D12Resource *texture = nullptr;
  if (FAILED(device->CreateCommittedResource("texture", IID_PPV_ARGS(&texture))))
    return;
  if (!Supported())
    return;
  FINISH();
}
