// Correct: the only QueryInterface that answers this private IID adds no
// reference, and the object's Release does nothing.
#include <d3d11.h>
#include <windows.h>

struct IBackdoor : IUnknown {
  virtual void SetSlot(UINT slot) = 0;
};
extern const IID IID_IBackdoor;

struct Backdoor : IBackdoor {
  UINT current = 0;
  HRESULT STDMETHODCALLTYPE QueryInterface(REFIID, void **) override {
    return E_NOINTERFACE;
  }
  ULONG STDMETHODCALLTYPE AddRef() override { return 1; }
  ULONG STDMETHODCALLTYPE Release() override { return 1; }
  void SetSlot(UINT slot) override { current = slot; }
};

struct Proxy : IUnknown {
  Backdoor door;
  HRESULT STDMETHODCALLTYPE QueryInterface(REFIID iid, void **out) override {
    if (iid != IID_IBackdoor)
      return E_NOINTERFACE;
    *out = static_cast<IBackdoor *>(&door);
    return S_OK;
  }
};

bool Hook(IUnknown *device, UINT slot) {
  IBackdoor *door = NULL;
  if (FAILED(device->QueryInterface(IID_IBackdoor, (void **)&door)))
    return false;
  door->SetSlot(slot);
  return true;
}
