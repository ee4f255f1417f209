// QueryInterface hands out a member, whose Release goes to the whole.
#include <windows.h>
#include <d3d12.h>

struct Facet : IUnknown {
  HRESULT STDMETHODCALLTYPE QueryInterface(REFIID iid, void **out) override { return whole->QueryInterface(iid, out); }
  ULONG STDMETHODCALLTYPE AddRef() override { return whole->AddRef(); }
  ULONG STDMETHODCALLTYPE Release() override { return whole->Release(); }
  IUnknown *whole;
};

struct Proxy : IUnknown {
  HRESULT STDMETHODCALLTYPE QueryInterface(REFIID iid, void **out) override {
    if (iid == __uuidof(ID3D12Object)) {
      AddRef();
      *out = &facet;
      return S_OK;
    }
    *out = nullptr;
    return E_NOINTERFACE;
  }
  ULONG STDMETHODCALLTYPE AddRef() override;
  ULONG STDMETHODCALLTYPE Release() override;
  Facet facet;
};
