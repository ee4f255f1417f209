// An exit between the submission and the wait leaks the buffer, which is what
// keeps it alive for the GPU.
//
// ENTRY: Build(host.device, host.queue, host.commands, host.shared);
// SUBJECTS: staging
// NAIVE: released-in-flight after the fix

#include "FakeD3D12.h"

void Build(ID3D12Device *device, ID3D12CommandQueue *queue,
           ID3D12GraphicsCommandList *commands, ID3D12Resource *shared) {
  ID3D12Resource *staging = nullptr;
  if (FAILED(device->CreateCommittedResource("staging", IID_PPV_ARGS(&staging))))
    return;
  commands->CopyResource(shared, staging);
  ID3D12CommandList *lists[] = {commands};
  queue->ExecuteCommandLists(1, lists);
  if (!Supported())
    return;
  WaitForSingleObject(nullptr, 1000);
  staging->Release();
}
