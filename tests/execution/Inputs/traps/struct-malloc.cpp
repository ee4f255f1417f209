// malloc runs no constructor, so a ComPtr would release whatever the memory
// held.
//
// ENTRY: Build(host.device);
// SUBJECTS: buffer
// NAIVE: crash after the fix

#include "FakeD3D12.h"

#include <stdlib.h>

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
  Frame *frame = static_cast<Frame *>(malloc(sizeof(Frame)));
  Scribble(frame, sizeof(Frame));
  if (frame->Init(device))
    frame->Shutdown();
  free(frame);
}
