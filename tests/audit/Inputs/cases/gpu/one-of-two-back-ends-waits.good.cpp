#include "gpu.h"

struct Sink {
  virtual void Take(ID3D12CommandQueue *queue, ID3D12CommandList *list) = 0;
};
struct WaitingSink : Sink {
  ID3D12Fence *fence;
  UINT64 ticket;
  void Take(ID3D12CommandQueue *queue, ID3D12CommandList *list) override {
    queue->ExecuteCommandLists(1, &list);
    queue->Signal(fence, ++ticket);
    fence->SetEventOnCompletion(ticket, nullptr);
  }
};
struct HastySink : Sink {
  void Take(ID3D12CommandQueue *, ID3D12CommandList *) override {}
};

struct Loader : Gpu {
  void Load(ID3D12Device *device, Sink &sink, ID3D12CommandList *last) {
    ComPtr<ID3D12Resource> staging;
    MakeBuffer(device, staging);
    list->DiscardResource(staging.Get(), nullptr);
    Show();
    sink.Take(queue.Get(), last);
  }
};
