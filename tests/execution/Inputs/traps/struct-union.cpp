// A union cannot construct or destroy a ComPtr member.
//
// ENTRY: Build(host.device);
// SUBJECTS: buffer
// NAIVE: fixed code does not compile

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
  union {
    ID3D12Resource *buffer;
    UINT64 address;
  };
};
} // namespace

void Build(ID3D12Device *device) {
  Frame frame;
  frame.address = 0;
  if (frame.Init(device))
    frame.Shutdown();
}
