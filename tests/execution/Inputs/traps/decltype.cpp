// `decltype` and `sizeof` of the variable follow its type.
//
// ENTRY: Build(host.device);
// SUBJECTS: texture
// NAIVE: calls differ after the fix

#include "FakeD3D12.h"

template <class T> const char *Kind(T *) { return "value"; }
template <class T> const char *Kind(T **) { return "pointer"; }

void Build(ID3D12Device *device) {
  ID3D12Resource *texture = nullptr;
  if (FAILED(device->CreateCommittedResource("texture", IID_PPV_ARGS(&texture))))
    return;
  decltype(texture) *slot = nullptr;
  Log(Kind(slot));
  texture->Release();
}
