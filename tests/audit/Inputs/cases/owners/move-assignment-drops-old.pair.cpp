// BUG(fence)
#include <d3d12.h>
#include <utility>

inline HRESULT Make(ID3D12Device *device, ID3D12Fence **out) {
  return device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(out));
}

class Timer {
public:
  Timer() = default;
  void Init(ID3D12Device *device) { Make(device, &fence); }
  Timer &operator=(Timer &&other) {
    if (this == &other)
      return *this;
    if (fence)          // NEEDED
      fence->Release(); // NEEDED
    fence = std::exchange(other.fence, nullptr);
    return *this;
  }
  ~Timer() {
    if (fence)
      fence->Release();
  }

private:
  ID3D12Fence *fence = nullptr;
};
