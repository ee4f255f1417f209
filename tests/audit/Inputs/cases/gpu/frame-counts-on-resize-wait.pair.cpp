#include "gpu.h"

bool SizeHasChanged();
bool Running();

struct Game : Gpu {
  void Run(ID3D12Device4 *device, IDXGIFactory4 *factory, HWND window) {
    Make(device, factory, window);
    while (Running()) {
      if (SizeHasChanged()) {
        Drain();
        Check(chain->ResizeBuffers(0, 0, 0, DXGI_FORMAT_UNKNOWN, 0));
      }
      Open(); // BUG(memory)
      Show();
      Drain(); // NEEDED
    }
    Drain();
  }
};
