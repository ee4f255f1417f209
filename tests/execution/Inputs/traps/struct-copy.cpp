// A copy of the struct borrows the object. With a ComPtr it would keep it past
// the release.
//
// ENTRY: Build(host.device);
// SUBJECTS: buffer
// NAIVE: release moved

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
  Frame snapshot = frame;
  snapshot.buffer->SetName("snapshot");
  frame.Shutdown();
  Log("shut-down");
}
