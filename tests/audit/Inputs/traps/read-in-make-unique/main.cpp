// REFUSED(tex): has no teardown that is sure to come after its last use
#include "traps.h"
#include <memory>
struct Ctx {
  ID3D12Fence *upload = nullptr;
  ID3D12Fence *tex = nullptr;
  void Init(ID3D12Device *device) {
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&upload));
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&tex));
  }
  void ReleaseUpload() {
    if (upload) {
      upload->Release();
      upload = nullptr;
    }
  }
};
struct Pass {
  Pass(Ctx &c) {
    if (c.tex)
      c.tex->Signal(1);
  }
};
void Run(ID3D12Device *device) {
  Ctx c;
  c.Init(device);
  c.ReleaseUpload();
  auto p = std::make_unique<Pass>(c);
}
