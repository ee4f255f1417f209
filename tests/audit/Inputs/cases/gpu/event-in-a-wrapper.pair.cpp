// Fault: the wait is for the event of an earlier value.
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

void Upload(ID3D12Device *device, ID3D12CommandQueue *queue,
            ID3D12GraphicsCommandList *list, ID3D12Fence *fence,
            ID3D12Resource *target, Microsoft::WRL::Wrappers::Event &event,
            Microsoft::WRL::Wrappers::Event &other) {
  ComPtr<ID3D12Resource> staging;
  Must(device->CreateReservedResource(nullptr, D3D12_RESOURCE_STATE_COMMON,
                                      nullptr, IID_PPV_ARGS(&staging)));
  Must(queue->Signal(fence, 1));
  Must(fence->SetEventOnCompletion(1, other.Get()));
  list->CopyResource(target, staging.Get());
  Must(list->Close());
  ID3D12CommandList *one = list;
  queue->ExecuteCommandLists(1, &one);
  Must(queue->Signal(fence, 2));
  Must(fence->SetEventOnCompletion(2, event.Get()));
  WaitForSingleObject(other.Get(), INFINITE); // BUG(staging) // WRONG
  WaitForSingleObject(event.Get(), INFINITE); // NEEDED
}
