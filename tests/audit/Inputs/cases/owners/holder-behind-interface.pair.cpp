// BUG(pass)
#include "gpu.h"

struct Pass {
  virtual ~Pass() = default;
};
struct ShadowPass : Pass {
  ComPtr<ID3D12Resource> map;
};

class Renderer {
  Pass *pass = nullptr;

public:
  explicit Renderer(ID3D12Device *device) {
    auto *shadows = new ShadowPass;
    MakeBuffer(device, shadows->map);
    pass = shadows;
  }
  ~Renderer() {
    delete pass; // NEEDED
  }
};
