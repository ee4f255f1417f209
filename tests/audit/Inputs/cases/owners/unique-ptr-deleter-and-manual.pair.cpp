// After a move to unique_ptr with a releasing deleter, one manual Release stayed behind.
#include <windows.h>
#include <d3d12.h>
#include <memory>
struct Releaser { void operator()(IUnknown *p) const noexcept { p->Release(); } };
template <class T> using Owned = std::unique_ptr<T, Releaser>;
class PipelineArchive {
public:
  bool Open(ID3D12Device1 *device, const void *bytes, size_t size) {
    ID3D12PipelineLibrary *raw = nullptr;
    HRESULT hr = device->CreatePipelineLibrary(bytes, size, IID_PPV_ARGS(&raw));
    if (hr == D3D12_ERROR_DRIVER_VERSION_MISMATCH || hr == E_INVALIDARG)
      hr = device->CreatePipelineLibrary(nullptr, 0, IID_PPV_ARGS(&raw));
    if (FAILED(hr)) return false;
    library_.reset(raw);
    dirty_ = false;
    return true;
  }
  void Store(const wchar_t *name, ID3D12PipelineState *pso) {
    if (library_ && SUCCEEDED(library_->StorePipeline(name, pso))) dirty_ = true;
  }
  size_t SaveAndClose(void *to, size_t room) {
    if (!library_) return 0;
    size_t size = dirty_ ? library_->GetSerializedSize() : 0;
    if (size > room || (size && FAILED(library_->Serialize(to, size)))) size = 0;
    library_->Release(); // BUG(library_) // WRONG
    library_.release()->Release(); // NEEDED
    library_ = nullptr;
    return size;
  }
private:
  Owned<ID3D12PipelineLibrary> library_;
  bool dirty_ = false;
};
