// REFUSED(vb): has no teardown that is sure to come after its last use
// REFUSED(upload): is lost where no release can be inserted
#include "traps.h"
struct Mesh {
  ID3D12Fence *upload = nullptr;
  ID3D12Fence *vb = nullptr;
  void Init(ID3D12Device *device) {
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&upload));
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&vb));
  }
  void ReleaseUpload() {
    if (upload) {
      upload->Release();
      upload = nullptr;
    }
  }
  void Draw() {
    if (vb)
      vb->Signal(1);
  }
};
struct Scene {
  Mesh a, b;
  void Load(ID3D12Device *device) {
    a.Init(device);
    a.ReleaseUpload();
    b.Init(device);
  }
  void Draw() {
    a.Draw();
    b.Draw();
  }
};
void Run(ID3D12Device *device) {
  Scene s;
  s.Load(device);
  s.Draw();
}
