// The batch is filled by memcpy. The allocator is reset in flight.
#include "gpu.h"

class View : Gpu {
public:
  void Start(ID3D12Device4 *device, IDXGIFactory4 *factory, HWND window) {
    Make(device, factory, window);
    ComPtr<ID3D12GraphicsCommandList> own[] = {list};
    memcpy(batch, own, sizeof own);
  }
  void Draw() {
    Open(); // BUG(memory)
    Check(list->Close());
    queue->ExecuteCommandLists(1, batch);
    Check(chain->Present(1, 0));
    Drain(); // NEEDED
  }

private:
  ID3D12CommandList *batch[1] = {};
};
