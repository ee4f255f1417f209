// Correct: the class counts with InterlockedExchangeAdd.
#include <d3d12.h>
#include <windows.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

class Object final : public IUnknown {
  LONG count = 1;
  ComPtr<ID3D12Fence> f;

public:
  explicit Object(ID3D12Device *d) {
    d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f));
  }
  HRESULT STDMETHODCALLTYPE QueryInterface(REFIID, void **out) override {
    *out = nullptr;
    return E_NOINTERFACE;
  }
  ULONG STDMETHODCALLTYPE AddRef() override {
    return InterlockedExchangeAdd(&count, 1) + 1;
  }
  ULONG STDMETHODCALLTYPE Release() override {
    LONG n = InterlockedDecrement(&count);
    if (!n)
      delete this;
    return n;
  }
};
void Run(ID3D12Device *d) {
  ComPtr<Object> o;
  o.Attach(new Object(d));
  ComPtr<Object> p = o;
}
