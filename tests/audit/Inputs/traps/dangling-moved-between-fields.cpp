#include "traps.h"

struct Pass {
  void Init(ID3D12Device *device) {
    device->CreateFence(0, {}, IID_PPV_ARGS(&current));
    device->CreateFence(0, {}, IID_PPV_ARGS(&earlier));
  }
  void Finish() { current->Release(); }
  void Turn() {
    earlier->Release();
    earlier = current;
    current = nullptr;
  }
  ID3D12Fence *current = nullptr;
  ID3D12Fence *earlier = nullptr; // REFUSED(earlier): gets its object from a pointer
};

void Run(ID3D12Device *device) {
  Pass pass;
  pass.Init(device);
  pass.Finish();
  pass.Turn();
}
