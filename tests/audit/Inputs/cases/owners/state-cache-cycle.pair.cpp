// A device caches state objects by value, and each holds the device strongly.
#include <d3d12.h>
#include <dxgi1_4.h>
#include <map>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

template <class Base> struct Counted : Base {
  ULONG count = 1;
  virtual ~Counted() = default;
  HRESULT STDMETHODCALLTYPE QueryInterface(REFIID, void **out) override {
    *out = nullptr;
    return E_NOINTERFACE;
  }
  ULONG STDMETHODCALLTYPE AddRef() override { return ++count; }
  ULONG STDMETHODCALLTYPE Release() override {
    ULONG left = --count;
    if (!left)
      delete this;
    return left;
  }
};

struct Filter : Counted<IUnknown> {
  ComPtr<IUnknown> parent; // BUG(parent|filters|device) // WRONG
  IUnknown *parent; // NEEDED
  explicit Filter(IUnknown *p) : parent(p) {}
};
struct Device : Counted<IUnknown> {
  ComPtr<ID3D12Device> real;
  std::map<int, ComPtr<Filter>> filters;
  HRESULT GetFilter(int mode, Filter **out) {
    ComPtr<Filter> &slot = filters[mode];
    if (!slot)
      slot.Attach(new Filter(this));
    return slot.CopyTo(out);
  }
};
void Use(ID3D12Device *real) {
  ComPtr<Device> device;
  device.Attach(new Device);
  device->real = real;
  ComPtr<Filter> linear;
  device->GetFilter(1, &linear);
}
