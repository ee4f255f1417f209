// The fence is signalled before the dispatch is submitted, so the wait does not cover the dispatch.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

HRESULT RunOnce(ID3D12Device *device, ID3D12CommandQueue *queue, ID3D12GraphicsCommandList *list,
                const D3D12_COMPUTE_PIPELINE_STATE_DESC &desc, HANDLE event) {
  ComPtr<ID3D12Fence> done;
  ComPtr<ID3D12PipelineState> kernel;
  HRESULT hr;
  if (FAILED(hr = device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&done))) ||
      FAILED(hr = device->CreateComputePipelineState(&desc, IID_PPV_ARGS(&kernel))))
    return hr;
  list->SetComputeRootSignature(desc.pRootSignature);
  list->SetPipelineState(kernel.Get()); // BUG(kernel)
  list->Dispatch(256, 1, 1);
  list->Close();
  ID3D12CommandList *batch = list;
  queue->ExecuteCommandLists(1, &batch); // NEEDED
  queue->Signal(done.Get(), 1);
  queue->ExecuteCommandLists(1, &batch); // WRONG
  done->SetEventOnCompletion(1, event);
  WaitForSingleObject(event, INFINITE);
  return S_OK;
}
