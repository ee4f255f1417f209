#include <d3d12.h>
#include <vector>

inline HRESULT Make(ID3D12Device *device, ID3D12Fence **out) {
  return device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(out));
}

class Timers {
public:
  void Init(ID3D12Device *device) {
    Make(device, &first);
    Make(device, &second);
    all = {first, second};
  }
  ~Timers() {
    for (IUnknown *each : all)
      if (each)
        each->Release();
  }

private:
  ID3D12Fence *first = nullptr, *second = nullptr;
  std::vector<IUnknown *> all;
};
