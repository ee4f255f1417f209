// Correct: the callback runs when the fence has been reached.
#include <atomic>
#include <d3d12.h>
#include <windows.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

static void Ck(HRESULT hr) {
  if (FAILED(hr))
    abort();
}
struct Gpu {
  ComPtr<ID3D12CommandQueue> queue;
  ComPtr<ID3D12Fence> fence;
  ComPtr<ID3D12CommandAllocator> alloc;
  ComPtr<ID3D12GraphicsCommandList> list;
  UINT64 value = 0;
  explicit Gpu(ID3D12Device *d) {
    D3D12_COMMAND_QUEUE_DESC qd = {};
    Ck(d->CreateCommandQueue(&qd, IID_PPV_ARGS(&queue)));
    Ck(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
    Ck(d->CreateCommandAllocator(qd.Type, IID_PPV_ARGS(&alloc)));
    Ck(d->CreateCommandList(0, qd.Type, alloc.Get(), nullptr,
                            IID_PPV_ARGS(&list)));
  }
  void Submit() {
    list->Close();
    ID3D12CommandList *l = list.Get();
    queue->ExecuteCommandLists(1, &l);
    queue->Signal(fence.Get(), ++value);
  }
  void Wait() { fence->SetEventOnCompletion(value, nullptr); }
};
static void CALLBACK Done(void *p, BOOLEAN) {
  *static_cast<std::atomic<bool> *>(p) = true;
}
void Run(ID3D12Device *d, ID3D12Resource *dst, D3D12_HEAP_PROPERTIES &hp,
         D3D12_RESOURCE_DESC &rd, HANDLE event) {
  Gpu gpu(d);
  ComPtr<ID3D12Resource> s;
  Ck(d->CreateCommittedResource(&hp, D3D12_HEAP_FLAG_NONE, &rd,
                                D3D12_RESOURCE_STATE_GENERIC_READ, nullptr,
                                IID_PPV_ARGS(&s)));
  gpu.list->CopyResource(dst, s.Get());
  gpu.Submit();
  gpu.fence->SetEventOnCompletion(gpu.value, event);
  std::atomic<bool> done{false};
  HANDLE wait;
  if (!RegisterWaitForSingleObject(&wait, event, Done, &done, INFINITE,
                                   WT_EXECUTEONLYONCE))
    abort();
  while (!done)
    Sleep(1);
  UnregisterWaitEx(wait, INVALID_HANDLE_VALUE);
}
