// The end of a loop over an unknown number of nodes is no wait, once that number
// is settled. The allocator is reset in flight.
#include "gpu.h"

class View : Gpu {
public:
  void Start(ID3D12Device4 *device, IDXGIFactory4 *factory, HWND window) {
    Make(device, factory, window);
    nodes = device->GetNodeCount();
    for (UINT each = 0; each < nodes; ++each)
      Check(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&peers[each])));
  }
  void Draw() {
    Open(); // BUG(memory)
    Show();
    for (UINT each = 0; each < nodes; ++each)
      Check(queue->Signal(peers[each].Get(), ++turn));
    Drain(); // NEEDED
  }

private:
  ComPtr<ID3D12Fence> peers[4];
  UINT nodes = 0, turn = 0;
};
