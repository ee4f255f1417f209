// BUG(all)
#include <d3d12.h>
#include <vector>
#include <wrl/client.h>

inline HRESULT Make(ID3D12Device *device, ID3D12Fence **out) {
  return device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(out));
}

class Timers {
public:
  void Add(ID3D12Device *device) {
    Microsoft::WRL::ComPtr<ID3D12Fence> made;
    if (FAILED(Make(device, &made)))
      return;
    all.push_back(made.Get());
    kept.push_back(made); // NEEDED
  }
  void Tick() {
    for (ID3D12Fence *each : all)
      each->Signal(1);
  }

private:
  std::vector<ID3D12Fence *> all;
  std::vector<Microsoft::WRL::ComPtr<ID3D12Fence>> kept;
};
