// BUG(staging)
#include "gpu.h"

struct Ticket {
  ID3D12Fence *fence;
  ~Ticket() { Check(fence->SetEventOnCompletion(1, nullptr)); } // NEEDED
};

static Ticket Send(ID3D12CommandQueue *queue, ID3D12CommandList *list, ID3D12Fence *fence) {
  queue->ExecuteCommandLists(1, &list);
  Check(queue->Signal(fence, 1));
  return {fence};
}

void Copy(ID3D12Device *device, ID3D12CommandQueue *queue, ID3D12GraphicsCommandList *list,
          ID3D12Fence *fence, ID3D12Resource *to) {
  ComPtr<ID3D12Resource> staging;
  MakeBuffer(device, staging);
  list->CopyResource(to, staging.Get());
  Check(list->Close());
  Send(queue, list, fence);
}
