// CComPtr's -> gives a class that is derived from the interface. BUG(memory)
#include <atlbase.h>
#include <d3d12.h>

struct Context {
  CComPtr<ID3D12CommandQueue> queue;
  CComPtr<ID3D12CommandAllocator> memory;
  CComPtr<ID3D12GraphicsCommandList> list;
  CComPtr<ID3D12Fence> fence;
  UINT64 ticket;

  void Restart() {
    list->Reset(&*memory, nullptr);
    list->Close();
    ID3D12CommandList *batch[] = {list};
    queue->ExecuteCommandLists(1, batch);
    queue->Signal(fence, ++ticket);
    fence->SetEventOnCompletion(ticket, nullptr); // NEEDED
    memory->Reset();
  }
};
