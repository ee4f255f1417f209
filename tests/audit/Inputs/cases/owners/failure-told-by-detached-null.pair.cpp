// The helper ignores the status, and says that it has failed by returning null.
#include <d3d12.h>
#include <wrl/client.h>
static ID3D12Fence *MakeFence(ID3D12Device *device) {
  Microsoft::WRL::ComPtr<ID3D12Fence> fence;
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
  return fence.Detach();
}
class Queue {
  ID3D12Fence *fence = nullptr;

public:
  bool Init(ID3D12Device *device) {
    fence = MakeFence(device);
    if (!fence) return false;
    return true;
  }
  ~Queue() {
    if (fence) // NEEDED
      fence->Release(); // BUG(fence)
  }
};
