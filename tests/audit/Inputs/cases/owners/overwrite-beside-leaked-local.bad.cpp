// The local that leaks when a call fails is one fault, and the field that it overwrites another.
#include <d3d12.h>
class Timeline {
  ID3D12Fence *fences[2] = {};

public:
  bool Resize(ID3D12Device *device) {
    for (int i = 0; i < 2; ++i) {
      ID3D12Fence *made = nullptr;
      if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&made)))) return false;
      if (FAILED(made->Signal(1))) return false; // BUG(made)
      fences[i] = made; // BUG(fences)
    }
    return true;
  }
  ~Timeline() {
    for (ID3D12Fence *fence : fences)
      if (fence) fence->Release();
  }
};
