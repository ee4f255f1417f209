// Sixty staging buffers die with their vector right after the submission.
#include <algorithm>
#include <cstdlib>
#include <d3d12.h>
#include <dxgi1_5.h>
#include <memory>
#include <queue>
#include <vector>
#include <windows.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

static void Check(HRESULT hr) {
  if (FAILED(hr))
    std::abort();
}

void FillTiles(ID3D12Device *device, ID3D12CommandQueue *queue,
               ID3D12GraphicsCommandList *list, ID3D12Resource *atlas,
               ID3D12Fence *fence, UINT64 ticket) {
  const UINT tiles = 60;
  std::vector<ComPtr<ID3D12Resource>> staging;
  staging.resize(tiles);
  for (UINT i = 0; i < tiles; ++i) {
    D3D12_HEAP_PROPERTIES heap = {D3D12_HEAP_TYPE_UPLOAD};
    D3D12_RESOURCE_DESC desc = {
        D3D12_RESOURCE_DIMENSION_BUFFER, 0, 256, 1, 1, 1};
    Check(device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc,
                                          D3D12_RESOURCE_STATE_COMMON, nullptr,
                                          IID_PPV_ARGS(&staging[i])));
    list->CopyBufferRegion(atlas, 256 * i, staging[i].Get(), 0, 256);
  }
  Check(list->Close());
  ID3D12CommandList *batch[] = {list};
  queue->ExecuteCommandLists(1, batch);
  Check(queue->Signal(fence, ticket));
  Check(fence->SetEventOnCompletion(ticket, nullptr)); // NEEDED
} // BUG(staging)
