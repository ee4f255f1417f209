// BUG(fence)
#include <d3d12.h>

inline HRESULT Make(ID3D12Device *device, ID3D12Fence **out) {
  return device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(out));
}

class Timer {
public:
  explicit Timer(ID3D12Device *device) { Make(device, &fence); }
  Timer(Timer &&other) : fence(other.fence) {
    other.fence = nullptr; // NEEDED
  }
  ~Timer() {
    if (fence)
      fence->Release();
  }

private:
  ID3D12Fence *fence = nullptr;
};
