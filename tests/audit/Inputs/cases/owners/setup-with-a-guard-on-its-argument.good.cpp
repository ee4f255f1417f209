// Nothing shows that it is meant to run twice.
#include <d3d12.h>

inline HRESULT Make(ID3D12Device *device, ID3D12Fence **out) {
  return device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(out));
}

class Timer {
public:
  void Init(ID3D12Device *device, int wanted) {
    if (wanted == 0)
      return;
    Make(device, &fence);
    size = wanted;
  }
  ~Timer() { Drop(); }

private:
  void Drop() {
    if (fence)
      fence->Release();
    fence = nullptr;
  }

  ID3D12Fence *fence = nullptr;
  int size = 0;
};
