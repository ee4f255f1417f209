// The fence is given an event, but nothing waits for it.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

void RunKernel(ID3D12Device *device, ID3D12CommandQueue *queue, ID3D12GraphicsCommandList *list, ID3D12Fence *fence,
               UINT64 nextValue, HANDLE event, const D3D12_COMPUTE_PIPELINE_STATE_DESC &desc) {
  ComPtr<ID3D12PipelineState> kernel;
  if (FAILED(device->CreateComputePipelineState(&desc, IID_PPV_ARGS(&kernel))))
    return;
  list->SetComputeRootSignature(desc.pRootSignature);
  list->SetPipelineState(kernel.Get()); // BUG(kernel)
  list->Dispatch(16, 16, 1);
  list->Close();
  ID3D12CommandList *lists[] = {list};
  queue->ExecuteCommandLists(1, lists);
  queue->Signal(fence, nextValue);
  fence->SetEventOnCompletion(nextValue, event);
  DWORD which = 0; // NEEDED
  CoWaitForMultipleHandles(0, INFINITE, 1, &event, &which); // NEEDED
}
