// The class has a method that waits, and the program's only call of it comes too early. The
// constructor of a window is out of sight, and with it the object that the procedure uses.
// BUG(chain)
#include "gpu.h"

class Screen : Gpu {
  HWND window = nullptr;
  void Recover() { Open(); }

public:
  void SetWindow(HWND given) { window = given; }
  void Start(ID3D12Device4 *device, IDXGIFactory4 *factory) {
    if (!window)
      std::abort();
    Make(device, factory, window);
  }
  void Begin() {
    Drain();
    Open();
  }
  void End() {
    Show();
    if (chain->Present(0, DXGI_PRESENT_TEST) == DXGI_ERROR_DEVICE_REMOVED)
      Recover();
  }
  void Idle() { Drain(); }
  void Resize() { Check(chain->ResizeBuffers(0, 0, 0, DXGI_FORMAT_UNKNOWN, 0)); }
};

static LRESULT CALLBACK Procedure(HWND window, UINT message, WPARAM, LPARAM) {
  auto *screen = (Screen *)GetWindowLongPtrW(window, GWLP_USERDATA);
  if (message == WM_PAINT) {
    screen->Begin();
    if (IsIconic(window))
      Beep(1, 1);
    screen->End();
  } else if (message == WM_SIZE) {
    screen->Idle(); // NEEDED
    screen->Resize();
  }
  return 0;
}

void Run(Screen &screen) {
  WNDCLASSW kind = {0, Procedure};
  RegisterClassW(&kind);
  screen.Idle();
  for (MSG message; GetMessageW(&message, nullptr, 0, 0);)
    DispatchMessageW(&message);
}
