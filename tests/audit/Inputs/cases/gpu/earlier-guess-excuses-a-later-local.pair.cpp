// The other side of an earlier guess keeps some other object. The staging
// buffer, made later, dies in flight.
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

static void MakeBuffer(ID3D12Device *device, D3D12_HEAP_TYPE type,
                       ID3D12Resource **out) {
  D3D12_HEAP_PROPERTIES heap = {type};
  D3D12_RESOURCE_DESC desc = {D3D12_RESOURCE_DIMENSION_BUFFER, 0, 256, 1, 1, 1};
  Check(device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc,
                                        D3D12_RESOURCE_STATE_COMMON, nullptr,
                                        IID_PPV_ARGS(out)));
}

std::vector<ComPtr<ID3D12Resource>> mapped;

static void Send(ID3D12CommandQueue *queue, ID3D12GraphicsCommandList *list,
                 ID3D12Fence *fence, UINT64 ticket, bool wait) {
  Check(list->Close());
  ID3D12CommandList *batch[] = {list};
  queue->ExecuteCommandLists(1, batch);
  Check(queue->Signal(fence, ticket));
  if (wait)
    Check(fence->SetEventOnCompletion(ticket, nullptr));
}

void Store(ID3D12Device *device, ID3D12CommandQueue *queue,
           ID3D12GraphicsCommandList *list, ID3D12Resource *target,
           ID3D12Fence *fence, UINT64 ticket) {
  D3D12_HEAP_PROPERTIES heap = {};
  Check(target->GetHeapProperties(&heap, nullptr));
  if (heap.Type == D3D12_HEAP_TYPE_UPLOAD) {
    mapped.push_back(target);
  } else {
    ComPtr<ID3D12Resource> staging;
    MakeBuffer(device, D3D12_HEAP_TYPE_UPLOAD, &staging);
    list->CopyResource(target, staging.Get());
    Send(queue, list, fence, ticket, false); // WRONG
    Send(queue, list, fence, ticket, true); // NEEDED
  } // BUG(staging)
}
