// The small change of an engine, for the tests of the GPU's timeline.
#pragma once
#include "api.h"
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

extern const D3D12_HEAP_PROPERTIES heapProperties;
extern const D3D12_RESOURCE_DESC bufferDesc;
extern const D3D12_COMMAND_QUEUE_DESC queueDesc;

ID3D12CommandAllocator *anyAllocator();

inline ComPtr<ID3D12Resource> makeBuffer(ID3D12Device *device) {
  ComPtr<ID3D12Resource> buffer;
  device->CreateCommittedResource(&heapProperties, D3D12_HEAP_FLAG_NONE, &bufferDesc,
                                  D3D12_RESOURCE_STATE_COMMON, nullptr, IID_PPV_ARGS(&buffer));
  return buffer;
}

struct Lane {
  explicit Lane(ID3D12Device *device) {
    device->CreateCommandQueue(&queueDesc, IID_PPV_ARGS(&queue));
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
  }
  UINT64 run(ID3D12GraphicsCommandList *list) {
    ID3D12CommandList *lists[] = {list};
    queue->ExecuteCommandLists(1, lists);
    queue->Signal(fence.Get(), ++last);
    return last;
  }
  void wait(UINT64 value) { fence->SetEventOnCompletion(value, nullptr); }
  void idle() { wait(last); }

  ComPtr<ID3D12CommandQueue> queue;
  ComPtr<ID3D12Fence> fence;
  UINT64 last = 0;
};
