// C code releases the field, and does not null it.
//
// ENTRY: Build(host.device);
// SUBJECTS: buffer
// NAIVE: over-released after the fix

#include "FakeD3D12.h"

namespace {
struct Frame {
  bool Init(ID3D12Device *device) {
    return SUCCEEDED(
        device->CreateCommittedResource("buffer", IID_PPV_ARGS(&buffer)));
  }
  void Shutdown() {
    if (buffer) {
      buffer->Release();
      buffer = nullptr;
    }
  }
  ID3D12Resource *buffer;
};
} // namespace

void Build(ID3D12Device *device) {
  Frame frame = {};
  if (!frame.Init(device))
    return;
  if (Supported())
    release_first_member(&frame);
  else
    frame.Shutdown();
}
