// Correct: the proxy goes with the last reference to its object.
#include <d3d12.h>
#include <windows.h>

class Proxy final : public IUnknown {
  IUnknown *real;

public:
  explicit Proxy(IUnknown *r) : real(r) {}
  HRESULT STDMETHODCALLTYPE QueryInterface(REFIID, void **out) override {
    *out = nullptr;
    return E_NOINTERFACE;
  }
  ULONG STDMETHODCALLTYPE AddRef() override { return real->AddRef(); }
  ULONG STDMETHODCALLTYPE Release() override {
    ULONG n = real->Release();
    if (!n)
      delete this;
    return n;
  }
};
void Run(ID3D12Device *d) {
  ID3D12Fence *f;
  if (FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f))))
    return;
  IUnknown *p = new Proxy(f);
  p->Release();
}
