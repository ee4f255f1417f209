// Two queues use the pipeline, and WaitForMultipleObjects returns as soon as either has finished.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

struct Lane {
  ID3D12CommandQueue *queue;
  ID3D12GraphicsCommandList *list;
  ID3D12Fence *fence;
  UINT64 value;
};

void RunOnBoth(ID3D12Device *device, Lane (&lanes)[2], const HANDLE (&events)[2], const D3D12_COMPUTE_PIPELINE_STATE_DESC &desc) {
  ComPtr<ID3D12PipelineState> kernel;
  if (FAILED(device->CreateComputePipelineState(&desc, IID_PPV_ARGS(&kernel))))
    return;
  for (int index = 0; index < 2; ++index) {
    Lane &lane = lanes[index];
    lane.list->SetComputeRootSignature(desc.pRootSignature);
    lane.list->SetPipelineState(kernel.Get()); // BUG(kernel)
    lane.list->Dispatch(128, 1, 1);
    lane.list->Close();
    ID3D12CommandList *lists[] = {lane.list};
    lane.queue->ExecuteCommandLists(1, lists);
    lane.queue->Signal(lane.fence, ++lane.value);
    lane.fence->SetEventOnCompletion(lane.value, events[index]);
  }
  WaitForMultipleObjects(2, events, FALSE, INFINITE); // WRONG
  WaitForMultipleObjects(2, events, TRUE, INFINITE); // NEEDED
}
