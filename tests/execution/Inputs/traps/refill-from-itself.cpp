// The call that refills the variable still uses its old object, which operator&
// would release first.
//
// ENTRY: Build(host.device);
// SUBJECTS: texture
// NAIVE: crash after the fix

#include "FakeD3D12.h"

static HRESULT Grow(ID3D12Device *device, ID3D12Resource **buffer) {
  (*buffer)->SetName("old");
  (*buffer)->Release();
  return device->CreateCommittedResource("texture", IID_PPV_ARGS(buffer));
}

void Build(ID3D12Device *device) {
  ID3D12Resource *texture = nullptr;
  if (FAILED(device->CreateCommittedResource("texture", IID_PPV_ARGS(&texture))))
    return;
  if (FAILED(Grow(device, &texture)))
    return;
  Bind(texture);
  texture->Release();
}
