// A template's reference parameter follows the variable's type, so its release
// is followed by another.
//
// ENTRY: Build(host.device);
// SUBJECTS: texture
// NAIVE: over-released after the fix

#include "FakeD3D12.h"

template <class Pointer> void Dispose(Pointer &object) {
  Log("dispose");
  object->Release();
  object = nullptr;
}

void Build(ID3D12Device *device) {
  ID3D12Resource *texture = nullptr;
  if (FAILED(device->CreateCommittedResource("texture", IID_PPV_ARGS(&texture))))
    return;
  if (!Supported())
    return;
  Dispose(texture);
}
