// The guard admits two IIDs only, so one arm of the later chain always passes the pointer to the owning wrapper.
#include <windows.h>
#include <d3d12.h>

struct HeapBox {
  ID3D12Pageable *inner;
  explicit HeapBox(ID3D12Pageable *p) : inner(p) {}
  ~HeapBox() { if (inner) inner->Release(); }
};

HRESULT Make(ID3D12Device *device, const D3D12_HEAP_DESC *desc, REFIID iid, HeapBox **out) {
  if (iid != __uuidof(ID3D12Heap) && iid != __uuidof(ID3D12Pageable)) return E_NOINTERFACE;
  void *raw = NULL;
  HRESULT hr = device->CreateHeap(desc, iid, &raw);
  ID3D12Pageable *typed = NULL;
  if (iid == __uuidof(ID3D12Heap))
    typed = (ID3D12Heap *)raw;
  else if (iid == __uuidof(ID3D12Pageable))
    typed = (ID3D12Pageable *)raw;
  if (SUCCEEDED(hr)) *out = new HeapBox(typed);
  return hr;
}
