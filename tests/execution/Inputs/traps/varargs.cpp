// A variadic function gets whatever it is given, with no conversion.
//
// ENTRY: Build(host.device);
// SUBJECTS: texture
// NAIVE: fixed code does not compile

#include "FakeD3D12.h"

void Build(ID3D12Device *device) {
  ID3D12Resource *texture = nullptr;
  if (FAILED(device->CreateCommittedResource("texture", IID_PPV_ARGS(&texture))))
    return;
  LogFormat("%p", texture);
  texture->Release();
}
