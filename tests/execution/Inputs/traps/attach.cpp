// MinGW 10's Attach adds a reference, so adopting a helper's result with it
// leaks.
//
// ENTRY: Build(host.device);
// SUBJECTS: texture
// NAIVE: new leak after the fix

#include "FakeD3D12.h"

static ID3D12Resource *MakeTexture(ID3D12Device *device) {
  ID3D12Resource *made = nullptr;
  if (FAILED(device->CreateCommittedResource("texture", IID_PPV_ARGS(&made))))
    return nullptr;
  return made;
}

void Build(ID3D12Device *device) {
  ID3D12Resource *texture = MakeTexture(device);
  if (!texture)
    return;
  Bind(texture);
  texture->Release();
}
