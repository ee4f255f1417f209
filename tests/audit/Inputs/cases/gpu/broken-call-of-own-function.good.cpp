// LACKS-HEADER
#include "gpu.h"
#include <settings/mode.h>

static ID3D12Fence *g_fence;
static UINT64 g_ticket;

namespace frames {
void Next(int) { Check(g_fence->SetEventOnCompletion(g_ticket, nullptr)); }
} // namespace frames

class Game : Gpu {
public:
  Game(ID3D12Device4 *device, IDXGIFactory4 *factory, HWND window) {
    Make(device, factory, window);
    g_fence = fence.Get();
  }
  void Frame() {
    frames::Next(settings::Fast);
    Open();
    Show();
    Check(queue->Signal(fence.Get(), ++g_ticket));
  }
  ~Game() { frames::Next(0); }
};
