// LACKS-HEADER
#include "gpu.h"
#include <pacing/pacer.h>

class Game : Gpu {
  pacing::Pacer pacer;

public:
  Game(ID3D12Device4 *device, IDXGIFactory4 *factory, HWND window) {
    Make(device, factory, window);
    pacing::attach(pacer, this);
  }
  void Frame() {
    pacing::step(pacer, 16);
    Open();
    Show();
  }
  ~Game() { Drain(); }
};
