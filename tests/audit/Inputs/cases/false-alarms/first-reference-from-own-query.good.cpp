// Correct: the count starts at zero, and a query for the object's own interface
// gives the first reference.
#include <d3d12.h>
#include <atomic>
class Blob final : public ID3DBlob {
public:
  static void Create(ID3DBlob **out) {
    Blob *blob = new Blob;
    blob->QueryInterface(__uuidof(ID3DBlob), reinterpret_cast<void **>(out));
  }
  HRESULT STDMETHODCALLTYPE QueryInterface(REFIID id, void **out) override {
    if (id == __uuidof(ID3DBlob) || id == __uuidof(IUnknown)) {
      *out = this;
      AddRef();
      return S_OK;
    }
    *out = nullptr;
    return E_NOINTERFACE;
  }
  ULONG STDMETHODCALLTYPE AddRef() override { return count.fetch_add(1) + 1; }
  ULONG STDMETHODCALLTYPE Release() override {
    const long left = count.fetch_add(-1) - 1;
    if (left == 0)
      delete this;
    return left;
  }
  void *STDMETHODCALLTYPE GetBufferPointer() override;
  SIZE_T STDMETHODCALLTYPE GetBufferSize() override;
private:
  std::atomic<long> count{0};
  ID3D12Heap *heap = nullptr;
};
void Make(ID3DBlob **out) { Blob::Create(out); }
