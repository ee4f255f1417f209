// Start-up forks before its long part, and what it makes last must be reached.
// The allocator is reset in flight.
#include "gpu.h"

#define FOUR(X) X X X X

bool Supports(int feature);

static void Probe(ID3D12Device *device) {
  ComPtr<ID3D12CommandAllocator> probe;
  Check(device->CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT, IID_PPV_ARGS(&probe)));
}
static void ProbeMany(ID3D12Device *device) { FOUR(FOUR(Probe(device);)) }
static void ProbeMore(ID3D12Device *device) { FOUR(FOUR(ProbeMany(device);)) }

class View : Gpu {
public:
  void Start(ID3D12Device4 *device, IDXGIFactory4 *factory, HWND window) {
    for (int each = 0; each != 8; ++each)
      if (Supports(each))
        Probe(device);
    FOUR(ProbeMore(device); ProbeMore(device);)
    Finish(device, factory, window);
  }
  void Draw() {
    Open(); // BUG(memory)
    Show();
    Drain(); // NEEDED
  }

private:
  void Finish(ID3D12Device4 *device, IDXGIFactory4 *factory, HWND window) {
    Make(device, factory, window);
    ProbeMany(device);
  }
};
