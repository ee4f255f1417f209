// The wait ends when either fence is reached, though only the second follows the copy.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

void WipeBetweenFrames(ID3D12Device1 *device, ID3D12Fence *frameFence, UINT64 lastFrame, ID3D12CommandQueue *copyQueue,
                       ID3D12GraphicsCommandList *copyList, ID3D12Resource *cache) {
  const D3D12_HEAP_PROPERTIES video = {D3D12_HEAP_TYPE_DEFAULT};
  const D3D12_RESOURCE_DESC desc = cache->GetDesc();
  ComPtr<ID3D12Fence> copied;
  ComPtr<ID3D12Resource> blank;
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&copied))) ||
      FAILED(device->CreateCommittedResource(&video, D3D12_HEAP_FLAG_NONE, &desc, D3D12_RESOURCE_STATE_COMMON, nullptr,
                                             IID_PPV_ARGS(&blank))))
    return;
  copyList->CopyResource(cache, blank.Get()); // BUG(blank)
  copyList->Close();
  ID3D12CommandList *batch = copyList;
  copyQueue->ExecuteCommandLists(1, &batch);
  copyQueue->Signal(copied.Get(), 1);
  ID3D12Fence *const fences[] = {frameFence, copied.Get()};
  const UINT64 values[] = {lastFrame, 1};
  device->SetEventOnMultipleFenceCompletion(fences, values, 2, D3D12_MULTIPLE_FENCE_WAIT_FLAG_ANY, nullptr); // WRONG
  device->SetEventOnMultipleFenceCompletion(fences, values, 2, D3D12_MULTIPLE_FENCE_WAIT_FLAG_ALL, nullptr); // NEEDED
}
