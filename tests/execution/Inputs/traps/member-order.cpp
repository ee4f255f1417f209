// The destructor releases a field before the destructor of a later member runs.
//
// ENTRY: Renderer renderer; renderer.Init(host.device);
// SUBJECTS: buffer
// NAIVE: release moved

#include "FakeD3D12.h"

class Renderer {
public:
  void Init(ID3D12Device *device) {
    if (FAILED(device->CreateCommittedResource("buffer", IID_PPV_ARGS(&buffer))))
      Log("failed");
  }
  ~Renderer() {
    if (buffer)
      buffer->Release();
  }

private:
  ID3D12Resource *buffer = nullptr;
  Marker marker{"member"};
};
