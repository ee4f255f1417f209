// A setter that replaces a buffer is called between frames. It is safe before
// the first frame.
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
// Two frames in flight.
struct Gpu {
  ID3D12Device *device;
  Queue queue;
  ComPtr<ID3D12CommandAllocator> allocators[2];
  ComPtr<ID3D12GraphicsCommandList> list;
  UINT64 values[2] = {};
  UINT slot = 0;
  explicit Gpu(ID3D12Device *d) : device(d), queue(d) {
    for (auto &a : allocators)
      Check(d->CreateCommandAllocator(DIRECT, IID_PPV_ARGS(&a)));
    Check(d->CreateCommandList(0, DIRECT, allocators[0].Get(), nullptr,
                               IID_PPV_ARGS(&list)));
    Check(list->Close());
  }
  ~Gpu() { queue.Flush(); }
  ID3D12GraphicsCommandList *Begin() {
    queue.Wait(values[slot]);
    Check(allocators[slot]->Reset());
    Check(list->Reset(allocators[slot].Get(), nullptr));
    return list.Get();
  }
  void End() {
    values[slot] = queue.Submit(list.Get());
    slot = (slot + 1) % 2;
  }
};
class View {
  ComPtr<ID3D12Resource> depth_;
  Gpu gpu_;

public:
  explicit View(ID3D12Device *d) : gpu_(d) { depth_ = MakeBuffer(d, 256); }
  void Paint(ID3D12Resource *t) {
    gpu_.Begin()->CopyResource(t, depth_.Get());
    gpu_.End();
  }
  void Rebuild() { depth_ = MakeBuffer(gpu_.device, 512); } // BUG(depth_)
};
void Run(ID3D12Device *d, ID3D12Resource *t) {
  View v(d);
  v.Paint(t); // WRONG
  v.Rebuild();
  for (int i = 0; i < 100; ++i)
    v.Paint(t);
}
