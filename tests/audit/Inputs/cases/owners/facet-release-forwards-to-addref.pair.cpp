// An embedded facet's Release calls the outer object's AddRef.
#include <d3d12.h>
#include <dxgi1_4.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

inline HRESULT NewBuffer(ID3D12Device *device, UINT64 bytes,
                         ID3D12Resource **out) {
  D3D12_HEAP_PROPERTIES heap = {D3D12_HEAP_TYPE_UPLOAD};
  D3D12_RESOURCE_DESC desc = {
      D3D12_RESOURCE_DIMENSION_BUFFER, 0, bytes, 1, 1, 1};
  return device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc,
                                         D3D12_RESOURCE_STATE_GENERIC_READ,
                                         nullptr, IID_PPV_ARGS(out));
}

class Facet : public IUnknown {
  IUnknown *outer; // BUG(outer|Release|facet)
public:
  explicit Facet(IUnknown *o) : outer(o) {}
  HRESULT STDMETHODCALLTYPE QueryInterface(REFIID id, void **out) override {
    return outer->QueryInterface(id, out);
  }
  ULONG STDMETHODCALLTYPE AddRef() override { return outer->AddRef(); }
  ULONG STDMETHODCALLTYPE Release() override { return outer->AddRef(); } // WRONG
  ULONG STDMETHODCALLTYPE Release() override { return outer->Release(); } // NEEDED
};
class Surface final : public IUnknown {
  ULONG count = 1;
  Facet facet{this};
  ComPtr<ID3D12Resource> real;

public:
  explicit Surface(ID3D12Device *d) { NewBuffer(d, 64, &real); }
  HRESULT STDMETHODCALLTYPE QueryInterface(REFIID id, void **out) override {
    if (id == __uuidof(IUnknown))
      *out = this;
    else
      *out = &facet;
    AddRef();
    return S_OK;
  }
  ULONG STDMETHODCALLTYPE AddRef() override { return ++count; }
  ULONG STDMETHODCALLTYPE Release() override {
    ULONG n = --count;
    if (!n)
      delete this;
    return n;
  }
};
HRESULT NewSurface(ID3D12Device *d, IUnknown **out) {
  *out = new Surface(d);
  return S_OK;
}
