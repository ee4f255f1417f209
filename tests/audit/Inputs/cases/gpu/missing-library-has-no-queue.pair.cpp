// LACKS-HEADER
// BUG(memory)
#include "gpu.h"
#include <physics/world.h>

#define PROFILE(colour)

class Game : Gpu {
  physics::World world;

public:
  Game(ID3D12Device4 *device, IDXGIFactory4 *factory, HWND window) { Make(device, factory, window); }
  void Frame() {
    PROFILE(COLOUR_WAIT);
    physics::step(world, 16);
    Drain(); // NEEDED
    Open();
    Show();
  }
  ~Game() { Drain(); }
};
