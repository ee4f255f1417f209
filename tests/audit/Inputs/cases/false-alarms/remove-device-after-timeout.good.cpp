// Correct: nothing runs on a device that has been removed.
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
void Run(ID3D12Device5 *d, ID3D12Resource *dst, D3D12_HEAP_PROPERTIES &hp,
         D3D12_RESOURCE_DESC &rd, HANDLE event) {
  Gpu gpu(d);
  ComPtr<ID3D12Resource> s;
  Ck(d->CreateCommittedResource(&hp, D3D12_HEAP_FLAG_NONE, &rd,
                                D3D12_RESOURCE_STATE_GENERIC_READ, nullptr,
                                IID_PPV_ARGS(&s)));
  gpu.list->CopyResource(dst, s.Get());
  gpu.Submit();
  gpu.fence->SetEventOnCompletion(gpu.value, event);
  if (WaitForSingleObject(event, 500) != WAIT_OBJECT_0)
    d->RemoveDevice();
}
