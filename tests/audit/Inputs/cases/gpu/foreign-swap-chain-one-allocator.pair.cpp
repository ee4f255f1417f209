// BUG(allocator)
#include "gpu.h"

void Run(ID3D12CommandQueue *queue, IDXGISwapChain3 *chain, ID3D12GraphicsCommandList *list,
         ID3D12CommandAllocator *allocator, ID3D12Fence *fence) {
  UINT64 values[2] = {}, frame = 0;
  while (!GetAsyncKeyState(VK_ESCAPE)) {
    const UINT index = chain->GetCurrentBackBufferIndex();
    Check(fence->SetEventOnCompletion(frame, nullptr));         // NEEDED
    Check(fence->SetEventOnCompletion(values[index], nullptr)); // WRONG
    Check(allocator->Reset());
    Check(list->Reset(allocator, nullptr));
    Check(list->Close());
    queue->ExecuteCommandLists(1, (ID3D12CommandList **)&list);
    Check(chain->Present(1, 0));
    Check(queue->Signal(fence, values[index] = ++frame));
  }
}
