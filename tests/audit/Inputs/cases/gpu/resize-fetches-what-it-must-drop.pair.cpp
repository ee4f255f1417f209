// The swap chain is made elsewhere, and only the resize fetches its buffers.
// BUG(picture)
#include "gpu.h"

class Window : Gpu {
public:
  void Init(ID3D12Device4 *device) {
    Check(device->CreateCommandQueue(nullptr, IID_PPV_ARGS(&queue)));
  }
  void Draw() {
    Open();
    Show();
    Drain();
  }
  void Resize() {
    if (!shown)
      return;
    picture.Reset(); // NEEDED
    Check(shown->ResizeBuffers(0, 0, 0, DXGI_FORMAT_UNKNOWN, 0));
    Check(shown->GetBuffer(0, IID_PPV_ARGS(&picture)));
  }

  ComPtr<IDXGISwapChain1> shown;

private:
  ComPtr<ID3D12Resource> picture;
};
