// A ComPtr does not compare with a raw pointer.
//
// ENTRY: Build(host.device, host.shared);
// SUBJECTS: texture
// NAIVE: fixed code does not compile

#include "FakeD3D12.h"

void Build(ID3D12Device *device, ID3D12Resource *shared) {
  ID3D12Resource *texture = nullptr;
  if (FAILED(device->CreateCommittedResource("texture", IID_PPV_ARGS(&texture))))
    return;
  Log(texture == shared ? "same" : "different");
  Log(shared != texture ? "different" : "same");
  texture->Release();
}
