// A release queue asks only the graphics fence about a buffer of the compute
// queue.
#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <d3d12.h>
#include <d3dx12.h>
#include <dxgi1_6.h>
#include <utility>
#include <windows.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
static void Check(HRESULT hr) {
  if (FAILED(hr))
    std::abort();
}
static ComPtr<ID3D12Resource>
MakeBuffer(ID3D12Device *device, UINT64 size,
           D3D12_HEAP_TYPE type = D3D12_HEAP_TYPE_UPLOAD) {
  const CD3DX12_HEAP_PROPERTIES heap(type);
  const CD3DX12_RESOURCE_DESC desc = CD3DX12_RESOURCE_DESC::Buffer(size);
  ComPtr<ID3D12Resource> made;
  Check(device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc,
                                        type == D3D12_HEAP_TYPE_UPLOAD
                                            ? D3D12_RESOURCE_STATE_GENERIC_READ
                                            : D3D12_RESOURCE_STATE_COMMON,
                                        nullptr, IID_PPV_ARGS(&made)));
  return made;
}
constexpr auto DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
struct Queue {
  ComPtr<ID3D12CommandQueue> queue;
  ComPtr<ID3D12Fence> fence;
  UINT64 last = 0;
  explicit Queue(ID3D12Device *device, D3D12_COMMAND_LIST_TYPE type = DIRECT) {
    const D3D12_COMMAND_QUEUE_DESC desc = {type};
    Check(device->CreateCommandQueue(&desc, IID_PPV_ARGS(&queue)));
    Check(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
  }
  UINT64 Signal() {
    Check(queue->Signal(fence.Get(), ++last));
    return last;
  }
  UINT64 Submit(ID3D12GraphicsCommandList *list) {
    Check(list->Close());
    ID3D12CommandList *lists[] = {list};
    queue->ExecuteCommandLists(1, lists);
    return Signal();
  }
  UINT64 Completed() { return fence->GetCompletedValue(); }
  void Wait(UINT64 value) {
    if (Completed() < value)
      Check(fence->SetEventOnCompletion(value, nullptr));
  }
  void Flush() { Wait(Signal()); }
};
struct Commands {
  ComPtr<ID3D12CommandAllocator> allocator;
  ComPtr<ID3D12GraphicsCommandList> list;
  explicit Commands(ID3D12Device *device,
                    D3D12_COMMAND_LIST_TYPE type = DIRECT) {
    Check(device->CreateCommandAllocator(type, IID_PPV_ARGS(&allocator)));
    Check(device->CreateCommandList(0, type, allocator.Get(), nullptr,
                                    IID_PPV_ARGS(&list)));
  }
};
void Run(ID3D12Device *d, ID3D12Resource *target) {
  Queue gfx(d), compute(d, D3D12_COMMAND_LIST_TYPE_COMPUTE);
  Commands c(d, D3D12_COMMAND_LIST_TYPE_COMPUTE);
  auto input = MakeBuffer(d, 256);
  c.list->CopyResource(target, input.Get());
  compute.Submit(c.list.Get());
  gfx.Signal();
  Queue *queues[] = {&gfx}; // WRONG
  Queue *queues[] = {&gfx, &compute}; // NEEDED
  while (!std::all_of(std::begin(queues), std::end(queues),
                      [](Queue *q) { return q->Completed() >= q->last; }))
    SwitchToThread();
  input.Reset(); // BUG(input)
  compute.Flush();
  gfx.Flush();
}
