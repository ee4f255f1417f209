// The pointer is used after its hand-over, where Detach() would have nulled it.
//
// ENTRY: Build(host.device, host.scene);
// SUBJECTS: texture
// NAIVE: calls differ after the fix

#include "FakeD3D12.h"

void Build(ID3D12Device *device, Scene &scene) {
  ID3D12Resource *texture = nullptr;
  if (FAILED(device->CreateCommittedResource("texture", IID_PPV_ARGS(&texture))))
    return;
  if (!Supported())
    return;
  scene.resource = texture;
  Bind(texture);
}
