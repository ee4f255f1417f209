// QueryInterface gives the caller a reference, so the maker's is not the last.
#include <windows.h>
#include <d3d12.h>

HRESULT MakeFence(ID3D12Device *device, REFIID iid, void **out) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    return E_FAIL;
  if (FAILED(fence->QueryInterface(iid, out))) {
    fence->Release();
    return E_NOINTERFACE;
  }
  fence->Release();
  return fence->Signal(1);
}
