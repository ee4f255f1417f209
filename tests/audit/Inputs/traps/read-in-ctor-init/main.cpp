// REFUSED(tex): has no teardown that is sure to come after its last use
#include "traps.h"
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
  UINT64 v;
  Pass(Ctx &c) : v(c.tex ? c.tex->GetCompletedValue() : 0) {}
};
void Run(ID3D12Device *device) {
  Ctx c;
  c.Init(device);
  c.ReleaseUpload();
  Pass p(c);
}
