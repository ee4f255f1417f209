// The variable owns its object on one branch and borrows it on the other.
//
// ENTRY: Build(host.device, host.shared, host.flag());
// SUBJECTS: texture
// NAIVE: over-released after the fix

#include "FakeD3D12.h"

static void Lend(ID3D12Resource *shared, ID3D12Resource **borrowed) {
  *borrowed = shared;
}

void Build(ID3D12Device *device, ID3D12Resource *shared, bool fresh) {
  ID3D12Resource *texture = nullptr;
  if (fresh) {
    if (FAILED(device->CreateCommittedResource("texture", IID_PPV_ARGS(&texture))))
      return;
  } else {
    Lend(shared, &texture);
  }
  Bind(texture);
  if (fresh)
    texture->Release();
}
