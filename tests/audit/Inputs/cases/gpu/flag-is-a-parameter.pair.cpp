// A parameter has the name of a field that a message sets. A back buffer is held
// over the resize.
#include "gpu.h"

struct {
  bool hidden;
  ComPtr<ID3D12Resource> icon;
} state;

LRESULT CALLBACK Procedure(HWND window, UINT message, WPARAM w, LPARAM l) {
  state.hidden = message == WM_SIZE && w == SIZE_MINIMIZED;
  if (message == WM_CLOSE)
    state.icon.Reset();
  return DefWindowProcW(window, message, w, l);
}
WNDPROC Handler() { return Procedure; }

class View : Gpu {
public:
  void Start(ID3D12Device4 *device, IDXGIFactory4 *factory, HWND window) {
    Make(device, factory, window);
    Check(chain->GetBuffer(0, IID_PPV_ARGS(&target)));
  }
  void Resize(bool hidden) {
    if (hidden)
      return;
    target.Reset(); // NEEDED
    Check(chain->ResizeBuffers(0, 0, 0, DXGI_FORMAT_UNKNOWN, 0)); // BUG(target)
    Check(chain->GetBuffer(0, IID_PPV_ARGS(&target)));
  }

private:
  ComPtr<ID3D12Resource> target;
};
