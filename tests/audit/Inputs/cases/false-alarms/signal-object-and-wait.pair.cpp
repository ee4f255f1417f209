// SetEvent tells the recording thread to go on, and nothing waits for the fence's event.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

struct Worker {
  ID3D12CommandQueue *queue;
  ID3D12Fence *fence;
  UINT64 ticket;
  HANDLE submitted, finished;
};

void ResolveTime(ID3D12Device *device, Worker &worker, ID3D12GraphicsCommandList *list, ID3D12Resource *results) {
  const D3D12_QUERY_HEAP_DESC desc = {D3D12_QUERY_HEAP_TYPE_TIMESTAMP, 1};
  ComPtr<ID3D12QueryHeap> stamps;
  if (FAILED(device->CreateQueryHeap(&desc, IID_PPV_ARGS(&stamps))))
    return;
  list->EndQuery(stamps.Get(), D3D12_QUERY_TYPE_TIMESTAMP, 0);
  list->ResolveQueryData(stamps.Get(), D3D12_QUERY_TYPE_TIMESTAMP, 0, 1, results, 0); // BUG(stamps)
  list->Close();
  ID3D12CommandList *batch = list;
  worker.queue->ExecuteCommandLists(1, &batch);
  worker.queue->Signal(worker.fence, ++worker.ticket);
  worker.fence->SetEventOnCompletion(worker.ticket, worker.finished);
  SetEvent(worker.submitted); // WRONG
  SignalObjectAndWait(worker.submitted, worker.finished, INFINITE, FALSE); // NEEDED
}
