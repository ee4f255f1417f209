// Both references to the list are gone before the queried pointer is used.
#include <windows.h>
#include <d3d12.h>

HRESULT RecordRays(ID3D12Device *device, ID3D12CommandAllocator *allocator, const D3D12_DISPATCH_RAYS_DESC &rays) {
  ID3D12GraphicsCommandList *list = nullptr;
  HRESULT hr = device->CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator, nullptr, IID_PPV_ARGS(&list));
  if (FAILED(hr))
    return hr;
  ID3D12GraphicsCommandList4 *rayList = nullptr;
  if (FAILED(hr = list->QueryInterface(IID_PPV_ARGS(&rayList)))) {
    list->Release();
    return hr;
  }
  rayList->Release(); // One reference is enough.
  list->Release(); // WRONG
  rayList->DispatchRays(&rays); // BUG(rayList)
  hr = rayList->Close();
  list->Release(); // NEEDED
  return hr;
}
