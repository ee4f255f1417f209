// BUG(image)
#include "gpu.h"

class Screen : Gpu {
  ComPtr<ID3D12Resource> image, depth;

public:
  void Resize(bool dropsDepth) {
    image.Reset(); // NEEDED
    Check(chain->ResizeBuffers(0, 0, 0, DXGI_FORMAT_UNKNOWN, 0));
    Check(chain->GetBuffer(0, IID_PPV_ARGS(&image)));
    if (dropsDepth)
      depth.Reset();
    else
      depth = nullptr;
  }
};
