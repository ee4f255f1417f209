// The helper's staging buffer dies when it returns, before the caller submits the copy that reads it.
#include <windows.h>
#include <d3d12.h>
#include <d3dx12.h>
#include <wrl/client.h>
#include <cstdlib>
#include <cstring>
using Microsoft::WRL::ComPtr;

static void Check(HRESULT hr) { if (FAILED(hr)) std::abort(); }

static void RecordUpload(ID3D12Device *device, ID3D12GraphicsCommandList *list, ID3D12Resource *target, // WRONG
static ComPtr<ID3D12Resource> RecordUpload(ID3D12Device *device, ID3D12GraphicsCommandList *list, ID3D12Resource *target, // NEEDED
                         const void *bytes, UINT64 size) {
  const CD3DX12_HEAP_PROPERTIES heap(D3D12_HEAP_TYPE_UPLOAD);
  const CD3DX12_RESOURCE_DESC desc = CD3DX12_RESOURCE_DESC::Buffer(size);
  ComPtr<ID3D12Resource> staging;
  Check(device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc, D3D12_RESOURCE_STATE_GENERIC_READ, nullptr,
                                        IID_PPV_ARGS(&staging)));
  void *mapped = nullptr;
  Check(staging->Map(0, nullptr, &mapped));
  std::memcpy(mapped, bytes, size);
  staging->Unmap(0, nullptr);
  list->CopyBufferRegion(target, 0, staging.Get(), 0, size); // BUG(staging)
  return staging; // NEEDED
}

void LoadMesh(ID3D12Device *device, ID3D12CommandQueue *queue, ID3D12GraphicsCommandList *list, ID3D12Resource *vertices,
              const void *bytes, UINT64 size) {
  ComPtr<ID3D12Fence> fence;
  Check(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
  RecordUpload(device, list, vertices, bytes, size); // WRONG
  const ComPtr<ID3D12Resource> keep = RecordUpload(device, list, vertices, bytes, size); // NEEDED
  Check(list->Close());
  ID3D12CommandList *lists[] = {list};
  queue->ExecuteCommandLists(1, lists);
  Check(queue->Signal(fence.Get(), 1));
  Check(fence->SetEventOnCompletion(1, nullptr));
}
