// AUDIT: --allow-incomplete
#include "gpu.h"
#include <absent/math.h>

static void Report(math::Vector position) { OutputDebugStringA(position.x ? "moved" : ""); }

struct Scene : Gpu {
  void Settle(math::Vector) { Drain(); }
  void Run(ID3D12Device4 *device, IDXGIFactory4 *factory, HWND window) {
    Make(device, factory, window);
    Open();
    Show();
    Report({});
    Settle({}); // NEEDED
    memory->Reset(); // BUG(memory)
    Drain();
  }
};
