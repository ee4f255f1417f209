#include <d3d11.h>
#include <cstdio>
struct Overlay {
  bool ready = false;
  ID3D11Buffer *a = nullptr;
  void Init(ID3D11Device *dev) {
    if (FAILED(dev->CreateBuffer(nullptr, nullptr, &a))) return; // BUG(a)
    HRESULT hr = dev->GetDeviceRemovedReason();
    if (FAILED(hr)) { printf("%lx", hr); return; }
    ready = true;
  }
  ~Overlay() { if (ready) a->Release(); }
};
