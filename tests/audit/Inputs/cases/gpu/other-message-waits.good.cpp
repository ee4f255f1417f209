#include "gpu.h"

class Screen : Gpu {
public:
  Screen(ID3D12Device4 *device, IDXGIFactory4 *factory, HWND window) { Make(device, factory, window); }
  void Draw() {
    Drain();
    Open();
    Show();
  }
  void Idle() { Drain(); }
  void Resize() { Check(chain->ResizeBuffers(0, 0, 0, DXGI_FORMAT_UNKNOWN, 0)); }
};

static bool dragging;

static LRESULT CALLBACK Procedure(HWND window, UINT message, WPARAM, LPARAM) {
  auto *screen = (Screen *)GetWindowLongPtrW(window, GWLP_USERDATA);
  if (message == WM_PAINT && !dragging) {
    screen->Draw();
  } else if (message == WM_ENTERSIZEMOVE) {
    dragging = true;
    screen->Idle();
  } else if (message == WM_EXITSIZEMOVE) {
    screen->Resize();
    dragging = false;
  }
  return 0;
}

void Run() {
  WNDCLASSW kind = {0, Procedure};
  RegisterClassW(&kind);
  for (MSG message; GetMessageW(&message, nullptr, 0, 0);)
    DispatchMessageW(&message);
}
