// The reference of the new object goes to the caller, through a member that shares its count.
#include <windows.h>
#include <d3d12.h>

struct Legacy : IUnknown {
  HRESULT STDMETHODCALLTYPE QueryInterface(REFIID iid, void **out) override;
  ULONG STDMETHODCALLTYPE AddRef() override;
  ULONG STDMETHODCALLTYPE Release() override;
};

struct Heap : ID3D12Heap {
  Legacy *AsLegacy() { return &legacy; }
  Legacy legacy;
};

HRESULT CreateLegacy(ID3D12Device *device, const D3D12_HEAP_DESC &desc, IUnknown **out) {
  ID3D12Heap *heap = nullptr;
  if (FAILED(device->CreateHeap(&desc, IID_PPV_ARGS(&heap))))
    return E_FAIL;
  *out = static_cast<Heap *>(heap)->AsLegacy();
  return S_OK;
}
