// BUG(memory)
#include "gpu.h"

class Game : Gpu {
  HANDLE changed;

public:
  Game(ID3D12Device4 *device, IDXGIFactory4 *factory, HWND window) {
    Make(device, factory, window);
    changed = CreateEventW(nullptr, FALSE, FALSE, L"settings changed");
  }
  void Frame() {
    WaitForSingleObject(changed, 5000);
    Drain(); // NEEDED
    Open();
    Show();
  }
  ~Game() {
    Drain();
    CloseHandle(changed);
  }
};
