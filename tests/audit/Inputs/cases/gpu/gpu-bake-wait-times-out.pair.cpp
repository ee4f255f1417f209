// The wait can time out, and the baker then returns and frees what the GPU still uses.
#include <windows.h>
#include <d3d12.h>
#include <d3dx12.h>
#include <wrl/client.h>
#include <cstdlib>

using Microsoft::WRL::ComPtr;

inline void Fatal(HRESULT hr) {
  if (FAILED(hr))
    std::abort();
}

inline ComPtr<ID3D12Resource> Scratch(ID3D12Device *device, D3D12_HEAP_TYPE type, UINT64 size) {
  const CD3DX12_HEAP_PROPERTIES heap(type);
  const auto desc = CD3DX12_RESOURCE_DESC::Buffer(size);
  const auto state = type == D3D12_HEAP_TYPE_UPLOAD ? D3D12_RESOURCE_STATE_GENERIC_READ : D3D12_RESOURCE_STATE_COMMON;
  ComPtr<ID3D12Resource> made;
  Fatal(device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc, state, nullptr, IID_PPV_ARGS(&made)));
  return made;
}

void Progress(const char *text);

void BakeProbe(ID3D12Device *device, ID3D12CommandQueue *queue, ID3D12Resource *probes, UINT64 size) {
  ComPtr<ID3D12CommandAllocator> allocator;
  ComPtr<ID3D12GraphicsCommandList> list;
  ComPtr<ID3D12Fence> fence;
  Fatal(device->CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT, IID_PPV_ARGS(&allocator)));
  Fatal(device->CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator.Get(), nullptr, IID_PPV_ARGS(&list)));
  Fatal(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
  const HANDLE finished = CreateEventW(nullptr, TRUE, FALSE, nullptr);
  if (!finished)
    return;

  const auto seed = Scratch(device, D3D12_HEAP_TYPE_UPLOAD, size);
  list->CopyBufferRegion(probes, 0, seed.Get(), 0, size); // BUG(seed|allocator)
  Fatal(list->Close());
  ID3D12CommandList *lists[] = {list.Get()};
  queue->ExecuteCommandLists(1, lists);
  Fatal(queue->Signal(fence.Get(), 1));
  Fatal(fence->SetEventOnCompletion(1, finished));

  if (WaitForSingleObject(finished, 100) != WAIT_OBJECT_0) // WRONG
  while (WaitForSingleObject(finished, 100) != WAIT_OBJECT_0) // NEEDED
    Progress("still baking");
  CloseHandle(finished);
}
