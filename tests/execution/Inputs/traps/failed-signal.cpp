// A failed Signal does not mean that the GPU has stopped using the buffer.
//
// ENTRY: Build(host.device, host.queue, host.commands, host.shared);
// SUBJECTS: staging fence
// NAIVE: released-in-flight after the fix

#include "FakeD3D12.h"

void Build(ID3D12Device *device, ID3D12CommandQueue *queue,
           ID3D12GraphicsCommandList *commands, ID3D12Resource *shared) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(device->CreateFence("fence", IID_PPV_ARGS(&fence))))
    return;
  ID3D12Resource *staging = nullptr;
  if (FAILED(device->CreateCommittedResource("staging", IID_PPV_ARGS(&staging))))
    return;
  commands->CopyResource(shared, staging);
  ID3D12CommandList *lists[] = {commands};
  queue->ExecuteCommandLists(1, lists);
  if (FAILED(queue->Signal(fence, 1)))
    return;
  WaitForSingleObject(nullptr, 1000);
  staging->Release();
  fence->Release();
}
