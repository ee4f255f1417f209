// The derived class has no swap chain to resize. BUG(picture)
#include "gpu.h"

class Context : Gpu {
public:
  virtual ~Context() = default;
  virtual void Init(ID3D12Device4 *device, IDXGIFactory4 *factory) {
    Make(device, factory, nullptr);
    Check(chain->GetBuffer(0, IID_PPV_ARGS(&picture)));
  }
  virtual void Resize() {
    picture.Reset(); // NEEDED
    Check(chain->ResizeBuffers(0, 0, 0, DXGI_FORMAT_UNKNOWN, 0));
    Check(chain->GetBuffer(0, IID_PPV_ARGS(&picture)));
  }

private:
  ComPtr<ID3D12Resource> picture;
};

struct Headless : Context {
  void Init(ID3D12Device4 *, IDXGIFactory4 *) override {}
  void Resize() override {}
};

std::unique_ptr<Context> Choose(bool hasWindow) {
  if (hasWindow)
    return std::make_unique<Context>();
  return std::make_unique<Headless>();
}
