// The proxy's QueryInterface adds a reference in every branch but the one that unwraps.
#include <windows.h>
#include <d3d12.h>
#include <atomic>

static const GUID IID_Unwrap = {0x7f2c9a11, 0x3b4e, 0x4d6a, {0x81, 0x2f, 0x5e, 0x9c, 0xd3, 0x7a, 0x1b, 0x42}};

class BlobProxy final : public ID3DBlob {
public:
  explicit BlobProxy(ID3DBlob *real) : real_(real) { real_->AddRef(); }

  HRESULT STDMETHODCALLTYPE QueryInterface(REFIID riid, void **ppv) override {
    if (!ppv)
      return E_POINTER;
    if (riid == IID_Unwrap) {
      real_->AddRef(); // NEEDED
      *ppv = real_; // BUG(real_|ppv|QueryInterface)
      return S_OK;
    }
    if (riid == __uuidof(IUnknown) || riid == IID_ID3DBlob) {
      ++refs_;
      *ppv = this;
      return S_OK;
    }
    return real_->QueryInterface(riid, ppv);
  }
  ULONG STDMETHODCALLTYPE AddRef() override { return ++refs_; }
  ULONG STDMETHODCALLTYPE Release() override {
    const ULONG refs = --refs_;
    if (!refs)
      delete this;
    return refs;
  }
  void *STDMETHODCALLTYPE GetBufferPointer() override { return real_->GetBufferPointer(); }
  SIZE_T STDMETHODCALLTYPE GetBufferSize() override { return real_->GetBufferSize(); }

private:
  ~BlobProxy() { real_->Release(); }
  ID3DBlob *real_;
  std::atomic<ULONG> refs_{1};
};

ID3DBlob *WrapBlob(ID3DBlob *real) { return new BlobProxy(real); }
