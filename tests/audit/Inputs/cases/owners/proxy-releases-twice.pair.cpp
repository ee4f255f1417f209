// BUG(real)
#include <d3d12.h>

class Proxy final : public IUnknown {
  ULONG count = 1;
  ID3D12Fence *real;

public:
  explicit Proxy(ID3D12Fence *fence) : real(fence) { real->AddRef(); }
  ~Proxy() { real->Release(); }
  HRESULT WINAPI QueryInterface(REFIID id, void **out) override { return real->QueryInterface(id, out); }
  ULONG WINAPI AddRef() override { return ++count; }
  ULONG WINAPI Release() override {
    if (--count)
      return count;
    real->Release(); // WRONG
    delete this;
    return 0;
  }
};
