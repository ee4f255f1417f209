// The allocator is reset straight after its list is submitted, and the wait comes too late.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

HRESULT CopyNow(ID3D12CommandQueue *queue, const ComPtr<ID3D12CommandAllocator> &allocator, ID3D12GraphicsCommandList *list,
                ID3D12Fence *fence, UINT64 nextValue, ID3D12Resource *to, ID3D12Resource *from) {
  HRESULT hr = list->Reset(allocator.Get(), nullptr);
  if (FAILED(hr))
    return hr;
  list->CopyResource(to, from);
  if (FAILED(hr = list->Close()))
    return hr;
  ID3D12CommandList *lists[] = {list};
  queue->ExecuteCommandLists(1, lists);
  allocator->Reset(); // BUG(allocator) // WRONG
  if (FAILED(hr = queue->Signal(fence, nextValue)) || FAILED(hr = fence->SetEventOnCompletion(nextValue, nullptr)))
    return hr;
  allocator->Reset(); // NEEDED
  return S_OK;
}
