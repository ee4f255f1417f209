// The fence is polled once, and the buffer dies whether or not the copy has finished.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

bool Blank(ID3D12Device *device, ID3D12CommandQueue *queue, ID3D12GraphicsCommandList *list, ID3D12Fence *fence,
           UINT64 nextValue, ID3D12Resource *target) {
  const D3D12_HEAP_PROPERTIES heap = {D3D12_HEAP_TYPE_DEFAULT};
  const D3D12_RESOURCE_DESC desc = target->GetDesc();
  ComPtr<ID3D12Resource> zeros;
  if (FAILED(device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc, D3D12_RESOURCE_STATE_COMMON, nullptr,
                                             IID_PPV_ARGS(&zeros))))
    return false;
  list->CopyResource(target, zeros.Get()); // BUG(zeros)
  list->Close();
  ID3D12CommandList *lists[] = {list};
  queue->ExecuteCommandLists(1, lists);
  queue->Signal(fence, nextValue);
  if (fence->GetCompletedValue() < nextValue) // WRONG
  while (fence->GetCompletedValue() < nextValue) // NEEDED
    SwitchToThread();
  return true;
}
