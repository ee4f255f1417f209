// BUG(memory)
#include <d3d12video.h>

void Decode(ID3D12CommandQueue *queue, ID3D12VideoDecodeCommandList *list,
            ID3D12CommandAllocator *memory, ID3D12Fence *fence) {
  list->Reset(memory);
  list->Close();
  ID3D12CommandList *batch[] = {list};
  queue->ExecuteCommandLists(1, batch);
  queue->Signal(fence, 1);
  fence->SetEventOnCompletion(1, nullptr); // NEEDED
  memory->Reset();
}
