// Objects are born with a count of one, and the factory adds another through QueryInterface.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
#include <new>
template <class Derived, class Interface> class ComObject : public Interface {
public:
  HRESULT STDMETHODCALLTYPE QueryInterface(REFIID iid, void **out) override {
    *out = nullptr;
    if (iid != __uuidof(IUnknown) && iid != __uuidof(Interface)) return E_NOINTERFACE;
    *out = static_cast<Interface *>(this);
    this->AddRef();
    return S_OK;
  }
  ULONG STDMETHODCALLTYPE AddRef() override { return ++m_count; }
  ULONG STDMETHODCALLTYPE Release() override {
    if (--m_count) return m_count;
    delete static_cast<Derived *>(this);
    return 0;
  }
private:
  ULONG m_count = 1;
};
class MappedBlob final : public ComObject<MappedBlob, ID3DBlob> {
public:
  explicit MappedBlob(ID3D12Resource *buffer) : m_buffer(buffer) { buffer->Map(0, nullptr, &m_data); }
  ~MappedBlob() { if (m_data) m_buffer->Unmap(0, nullptr); }
  LPVOID STDMETHODCALLTYPE GetBufferPointer() override { return m_data; }
  SIZE_T STDMETHODCALLTYPE GetBufferSize() override { return SIZE_T(m_buffer->GetDesc().Width); }
private:
  Microsoft::WRL::ComPtr<ID3D12Resource> m_buffer;
  void *m_data = nullptr;
};
extern "C" HRESULT CreateMappedBlob(ID3D12Resource *buffer, REFIID iid, void **out) {
  if (!buffer || !out) return E_POINTER;
  auto *blob = new (std::nothrow) MappedBlob(buffer);
  if (!blob) return E_OUTOFMEMORY;
  const HRESULT hr = blob->QueryInterface(iid, out);
  blob->Release(); // NEEDED
  return hr; // BUG(blob|MappedBlob)
}
