// BUG(this)
#include <d3d12.h>

class Proxy final : public IUnknown {
public:
  explicit Proxy(ID3D12Fence *real) : real(real) { real->AddRef(); }
  ~Proxy() { real->Release(); }
  HRESULT STDMETHODCALLTYPE QueryInterface(REFIID, void **) override { return E_NOINTERFACE; }
  ULONG STDMETHODCALLTYPE AddRef() override { return InterlockedIncrement(&count); }
  ULONG STDMETHODCALLTYPE Release() override {
    if (InterlockedDecrement(&count) == 0) {
      delete this;
      return 0; // NEEDED
    }
    return count;
  }

private:
  LONG count = 1;
  ID3D12Fence *real;
};
