#include "traps.h"

static void MakeAndDrop(ID3D12Device *device, ID3D12Fence **out) {
  if (SUCCEEDED(device->CreateFence(0, {}, IID_PPV_ARGS(out))))
    (*out)->Release();
}

struct Pass {
  ~Pass() {
    if (fence)
      fence->Release();
  }
  void Init(ID3D12Device *device) { device->CreateFence(0, {}, IID_PPV_ARGS(&fence)); }
  ID3D12Fence *fence = nullptr; // REFUSED(fence): may be left by this call
};

void Run(ID3D12Device *device) {
  Pass pass;
  ID3D12Fence *probe = nullptr;
  MakeAndDrop(device, &probe);
  pass.fence = probe;
  probe = nullptr;
  pass.Init(device);
}
