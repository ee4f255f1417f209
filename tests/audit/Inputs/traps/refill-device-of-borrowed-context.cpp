// A borrowed context lives on the old device.
#include <d3d11.h>
#define SAFE_RELEASE(p) do { if (p) { (p)->Release(); (p) = nullptr; } } while (0)
namespace {
struct Backend {
  ID3D11Device *dev = nullptr;
  bool Init(PFN_D3D11_CREATE_DEVICE create) { return SUCCEEDED(create(0, D3D_DRIVER_TYPE_HARDWARE, 0, 0, 0, 0, D3D11_SDK_VERSION, &dev, 0, 0)); }
  ID3D11DeviceContext *Context() { ID3D11DeviceContext *c; dev->GetImmediateContext(&c); c->Release(); return c; }
  ~Backend() { SAFE_RELEASE(dev); }
};
}
void Run(PFN_D3D11_CREATE_DEVICE f) {
  Backend b;
  if (!b.Init(f)) return;
  ID3D11DeviceContext *old = b.Context();
  b.Init(f);
  old->ClearState();
}
