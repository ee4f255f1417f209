// The wait is for the value before the one that follows the copy, so it returns too early.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

// 'signalled' is the last value that the queue was asked to give the fence.
bool Snapshot(ID3D12Device *device, ID3D12CommandQueue *queue, ID3D12GraphicsCommandList *list, ID3D12Fence *fence,
              UINT64 &signalled, ID3D12Resource *buffer) {
  const D3D12_HEAP_PROPERTIES heap = {D3D12_HEAP_TYPE_READBACK};
  const D3D12_RESOURCE_DESC desc = buffer->GetDesc();
  ComPtr<ID3D12Resource> readback;
  if (FAILED(device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc, D3D12_RESOURCE_STATE_COPY_DEST, nullptr,
                                             IID_PPV_ARGS(&readback))))
    return false;
  list->CopyResource(readback.Get(), buffer); // BUG(readback)
  list->Close();
  ID3D12CommandList *lists[] = {list};
  queue->ExecuteCommandLists(1, lists);
  const UINT64 awaited = signalled++; // WRONG
  const UINT64 awaited = ++signalled; // NEEDED
  queue->Signal(fence, signalled);
  fence->SetEventOnCompletion(awaited, nullptr);
  return true;
}
