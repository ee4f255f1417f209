// A proxy's Release tests the value from before the decrement, so it is never deleted.
#include <windows.h>
#include <d3dcompiler.h>
#include <atomic>
class TracedBlob final : public ID3DBlob {
public:
  explicit TracedBlob(ID3DBlob *real) : real_(real) { real_->AddRef(); }
  HRESULT STDMETHODCALLTYPE QueryInterface(REFIID iid, void **out) override {
    if (iid == __uuidof(IUnknown) || iid == __uuidof(ID3DBlob)) {
      AddRef();
      *out = static_cast<ID3DBlob *>(this);
      return S_OK;
    }
    return real_->QueryInterface(iid, out);
  }
  ULONG STDMETHODCALLTYPE AddRef() override { return refs_.fetch_add(1, std::memory_order_relaxed) + 1; }
  ULONG STDMETHODCALLTYPE Release() override {
    const ULONG left = refs_.fetch_sub(1, std::memory_order_acq_rel); // BUG(refs_|Release|TracedBlob|real_|traced) // WRONG
    const ULONG left = refs_.fetch_sub(1, std::memory_order_acq_rel) - 1; // NEEDED
    if (left == 0) delete this;
    return left;
  }
  LPVOID STDMETHODCALLTYPE GetBufferPointer() override { ++reads_; return real_->GetBufferPointer(); }
  SIZE_T STDMETHODCALLTYPE GetBufferSize() override { return real_->GetBufferSize(); }
private:
  ~TracedBlob() { real_->Release(); }
  ID3DBlob *real_;
  std::atomic<ULONG> refs_{1};
  unsigned reads_ = 0;
};
SIZE_T MeasureShader(const wchar_t *path) {
  ID3DBlob *file = nullptr;
  if (FAILED(D3DReadFileToBlob(path, &file))) return 0;
  ID3DBlob *traced = new TracedBlob(file);
  file->Release();
  const SIZE_T size = traced->GetBufferSize();
  traced->Release();
  return size;
}
