// The newer interface is of the list that is submitted.
#include <d3d12.h>
#include <dxgi1_6.h>
#include <memory>
#include <stdlib.h>
#include <wrl/client.h>
#include <wrl/wrappers/corewrappers.h>
using Microsoft::WRL::ComPtr;
inline void Must(HRESULT hr) {
  if (FAILED(hr))
    abort();
}

struct Device {
  ComPtr<ID3D12CommandQueue> queue;
  ComPtr<ID3D12GraphicsCommandList> list;
  ComPtr<ID3D12GraphicsCommandList1> newer;
  ComPtr<ID3D12Fence> fence;
  UINT64 last = 0;
};
void Build(ID3D12Device *device, Device &own, ID3D12Resource *target) {
  ComPtr<ID3D12Resource> scratch;
  Must(device->CreateReservedResource(nullptr, D3D12_RESOURCE_STATE_COMMON,
                                      nullptr, IID_PPV_ARGS(&scratch)));
  own.newer->CopyResource(target, scratch.Get());
  Must(own.list->Close());
  ID3D12CommandList *one = own.list.Get();
  own.queue->ExecuteCommandLists(1, &one);
  Must(own.queue->Signal(own.fence.Get(), ++own.last));
  Must(own.fence->SetEventOnCompletion(own.last, nullptr));
}
