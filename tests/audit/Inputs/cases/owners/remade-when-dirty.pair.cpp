// BUG(fence)
#include <d3d12.h>

inline HRESULT Make(ID3D12Device *device, ID3D12Fence **out) {
  return device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(out));
}

class Timer {
public:
  void Invalidate() { dirty = true; }
  void Tick(ID3D12Device *device) {
    if (dirty) {
      Drop(); // NEEDED
      Make(device, &fence);
      dirty = false;
    }
    fence->Signal(1);
  }
  ~Timer() { Drop(); }

private:
  void Drop() {
    if (fence)
      fence->Release();
    fence = nullptr;
  }

  ID3D12Fence *fence = nullptr;
  bool dirty = true;
};
