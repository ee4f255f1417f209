// One instantiation owns the pointer and the other borrows it, but they share
// one text.
//
// ENTRY: Build(host.device, host.shared);
// SUBJECTS: texture
// NAIVE: over-released after the fix

#include "FakeD3D12.h"

static void Lend(ID3D12Resource *shared, ID3D12Resource **borrowed) {
  *borrowed = shared;
}

template <bool Fresh> void Draw(ID3D12Device *device, ID3D12Resource *shared) {
  ID3D12Resource *texture = nullptr;
  if constexpr (Fresh) {
    if (FAILED(device->CreateCommittedResource("texture", IID_PPV_ARGS(&texture))))
      return;
  } else {
    Lend(shared, &texture);
  }
  Bind(texture);
  if constexpr (Fresh)
    texture->Release();
}

void Build(ID3D12Device *device, ID3D12Resource *shared) {
  Draw<true>(device, shared);
  Draw<false>(device, shared);
}
