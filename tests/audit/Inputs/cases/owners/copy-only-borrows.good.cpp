// A copy knows that it does not own, and a struct with no destructor is a view.
#include <d3d12.h>

inline HRESULT Make(ID3D12Device *device, ID3D12Fence **out) {
  return device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(out));
}

class Timer {
public:
  explicit Timer(ID3D12Device *device) : owns(SUCCEEDED(Make(device, &fence))) {}
  Timer(const Timer &other) : fence(other.fence), owns(false) {}
  ~Timer() {
    if (owns)
      fence->Release();
  }

private:
  ID3D12Fence *fence = nullptr;
  bool owns;
};

struct Slot {
  void Init(ID3D12Device *device) { Make(device, &held); }
  void Destroy() { held->Release(); }
  Slot &operator=(const Slot &other) {
    held = other.held;
    return *this;
  }

  ID3D12Fence *held = nullptr;
};
