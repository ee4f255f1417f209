#include <d3d11.h>
struct Part : IUnknown {
  IUnknown *owner;
  STDMETHODIMP QueryInterface(REFIID, void **o) override { *o = this; owner->AddRef(); return S_OK; }
  STDMETHODIMP_(ULONG) AddRef() override { return owner->AddRef(); }
  STDMETHODIMP_(ULONG) Release() override { return owner->Release(); }
};
