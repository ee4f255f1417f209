// The list is never released through its owner; the array that submits it only borrows.
#include <windows.h>
#include <d3d12.h>
#include <vector>

HRESULT RunEmptyList(ID3D12Device *device, ID3D12CommandQueue *queue, ID3D12CommandAllocator *allocator, ID3D12Fence *fence) {
  ID3D12GraphicsCommandList *commands = nullptr;
  HRESULT hr = device->CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator, nullptr, IID_PPV_ARGS(&commands)); // BUG(commands)
  if (FAILED(hr))
    return hr;
  commands->Close();
  std::vector<ID3D12CommandList *> batch; // FINE(batch)
  batch.push_back(commands);
  queue->ExecuteCommandLists(UINT(batch.size()), batch.data());
  const UINT64 next = fence->GetCompletedValue() + 1;
  queue->Signal(fence, next);
  hr = fence->SetEventOnCompletion(next, nullptr);
  commands->Release(); // NEEDED
  return hr;
}
