// To use one element leaves the counts of all as they are. BUG(ring)
#include <d3d12.h>
#include <dxgi1_4.h>

inline HRESULT Make(ID3D12Device *device, ID3D12Fence **out) {
  return device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(out));
}

class Frames {
public:
  void Init(ID3D12Device *device, IDXGISwapChain3 *chain) {
    for (int i = 0; i < 2; ++i)
      Make(device, &ring[i]);
    ring[chain->GetCurrentBackBufferIndex()]->Signal(1);
  }
  ~Frames() {
    if (ring[0])
      ring[0]->Release();
    if (ring[1])          // NEEDED
      ring[1]->Release(); // NEEDED
  }

private:
  ID3D12Fence *ring[2] = {};
};
