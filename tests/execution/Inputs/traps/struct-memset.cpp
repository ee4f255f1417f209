// The struct is cleared and moved as bytes, behind the back of a ComPtr's
// constructors.
//
// ENTRY: Build(host.device);
// SUBJECTS: buffer
// NAIVE: over-released after the fix

#include "FakeD3D12.h"

#include <string.h>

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
  Frame frame;
  memset(&frame, 0, sizeof frame);
  if (!frame.Init(device))
    return;
  Frame moved;
  memcpy(&moved, &frame, sizeof frame);
  moved.Shutdown();
}
