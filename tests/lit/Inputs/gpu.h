// What a test needs to record work, submit it and wait for it.
#pragma once
#include "api.h"

struct Gpu {
  ID3D12Device *dev;
  ID3D12CommandQueue *queue;
  ID3D12GraphicsCommandList *list;
  ID3D12Fence *fence;
  ID3D12Resource *target;
  ID3D12Heap *heap;
  HANDLE event;
};

extern const D3D12_RESOURCE_DESC bufferDesc;

#define CREATE_BUFFER(gpu, out) \
  (gpu).dev->CreatePlacedResource((gpu).heap, 0, &bufferDesc, D3D12_RESOURCE_STATE_COMMON, nullptr, IID_PPV_ARGS(out))

inline void submit(Gpu &gpu) {
  gpu.list->Close();
  ID3D12CommandList *lists[] = {gpu.list};
  gpu.queue->ExecuteCommandLists(1, lists);
}

inline void drain(Gpu &gpu) {
  gpu.queue->Signal(gpu.fence, 1);
  gpu.fence->SetEventOnCompletion(1, nullptr);
}
