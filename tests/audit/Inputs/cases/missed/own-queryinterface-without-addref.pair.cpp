// The class's own QueryInterface hands out the object without adding a reference.
#include <windows.h>
#include <d3d12.h>
#include <vector>

class MemoryBlob final : public ID3DBlob {
public:
  explicit MemoryBlob(size_t size) : bytes_(size) {}
  HRESULT STDMETHODCALLTYPE QueryInterface(REFIID iid, void **object) override {
    if (iid != __uuidof(IUnknown) && iid != IID_ID3DBlob) {
      *object = nullptr;
      return E_NOINTERFACE;
    }
    *object = static_cast<ID3DBlob *>(this); // BUG(object|this|QueryInterface)
    AddRef(); // NEEDED
    return S_OK;
  }
  ULONG STDMETHODCALLTYPE AddRef() override { return InterlockedIncrement(&count_); }
  ULONG STDMETHODCALLTYPE Release() override {
    const ULONG left = InterlockedDecrement(&count_);
    if (left == 0)
      delete this;
    return left;
  }
  void *STDMETHODCALLTYPE GetBufferPointer() override { return bytes_.data(); }
  SIZE_T STDMETHODCALLTYPE GetBufferSize() override { return bytes_.size(); }

private:
  std::vector<char> bytes_;
  LONG count_ = 1;
};
