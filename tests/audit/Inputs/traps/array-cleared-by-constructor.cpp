// BECOMES: Ring() {} void Init(
// BECOMES: ComPtr<ID3D12Fence> fences[2];
// REFUSED(late): is used in a way that depends on its exact type
#include "traps.h"
struct Ring {
  Ring() { ZeroMemory(fences, sizeof fences); }
  void Init(ID3D12Device *device) {
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fences[0]));
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fences[1]));
  }
  ID3D12Fence *fences[2];
};
struct Late {
  explicit Late(ID3D12Device *device) {
    Init(device);
    memset(late, 0, sizeof late);
  }
  void Init(ID3D12Device *device) {
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&late[0]));
  }
  ID3D12Fence *late[2];
};
