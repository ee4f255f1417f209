// The copy goes to the copy queue, but the fence is signalled by the direct queue, so the wait proves nothing.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
#include <cstdlib>
using Microsoft::WRL::ComPtr;

static void Check(HRESULT hr) { if (FAILED(hr)) std::abort(); }

void ZeroFill(ID3D12Device *device, ID3D12GraphicsCommandList *copyList, ID3D12Resource *target) {
  const D3D12_COMMAND_QUEUE_DESC direct = {D3D12_COMMAND_LIST_TYPE_DIRECT}, copy = {D3D12_COMMAND_LIST_TYPE_COPY};
  ComPtr<ID3D12CommandQueue> directQueue, copyQueue;
  ComPtr<ID3D12Fence> fence;
  Check(device->CreateCommandQueue(&direct, IID_PPV_ARGS(&directQueue)));
  Check(device->CreateCommandQueue(&copy, IID_PPV_ARGS(&copyQueue)));
  Check(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));

  const D3D12_HEAP_PROPERTIES heap = {D3D12_HEAP_TYPE_DEFAULT};
  const D3D12_RESOURCE_DESC desc = target->GetDesc();
  ComPtr<ID3D12Resource> zeros;
  Check(device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc, D3D12_RESOURCE_STATE_COMMON, nullptr,
                                        IID_PPV_ARGS(&zeros)));
  copyList->CopyResource(target, zeros.Get()); // BUG(zeros)
  Check(copyList->Close());
  ID3D12CommandList *lists[] = {copyList};
  copyQueue->ExecuteCommandLists(1, lists);
  Check(directQueue->Signal(fence.Get(), 1)); // WRONG
  Check(copyQueue->Signal(fence.Get(), 1)); // NEEDED
  Check(fence->SetEventOnCompletion(1, nullptr));
}
