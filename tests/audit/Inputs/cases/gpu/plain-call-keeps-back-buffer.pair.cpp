// Unseen code that is given only numbers cannot call back. BUG(picture)
#include "gpu.h"

void Count(int frames);

struct View {
  ComPtr<IDXGISwapChain1> chain;
  ComPtr<ID3D12Resource> picture;

  void Restart() {
    Check(chain->GetBuffer(0, IID_PPV_ARGS(&picture)));
    Count(1);
    picture.Reset(); // NEEDED
    Check(chain->ResizeBuffers(0, 0, 0, DXGI_FORMAT_UNKNOWN, 0));
  }
};
