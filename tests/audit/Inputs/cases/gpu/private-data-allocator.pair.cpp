// The allocator travels as the list's private data and is recycled without a
// poll.
#include <cstdlib>
#include <cstring>
#include <d3d12.h>
#include <d3dx12.h>
#include <dxgi1_6.h>
#include <queue>
#include <utility>
#include <windows.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
static void Check(HRESULT hr) {
  if (FAILED(hr))
    std::abort();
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
class Submitter {
  struct Entry {
    UINT64 value;
    ComPtr<ID3D12CommandAllocator> allocator;
  };
  ID3D12Device *device_;
  Queue queue_;
  std::queue<Entry> allocators_;
  std::queue<ComPtr<ID3D12GraphicsCommandList>> lists_;

public:
  explicit Submitter(ID3D12Device *d) : device_(d), queue_(d) {}
  ~Submitter() { queue_.Flush(); }
  ComPtr<ID3D12GraphicsCommandList> Open() {
    ComPtr<ID3D12CommandAllocator> allocator;
    ComPtr<ID3D12GraphicsCommandList> list;
    if (!allocators_.empty()) { // WRONG
    if (!allocators_.empty() && // NEEDED
        allocators_.front().value <= queue_.Completed()) { // NEEDED
      allocator = allocators_.front().allocator;
      allocators_.pop();
      Check(allocator->Reset()); // BUG(allocator)
    } else
      Check(device_->CreateCommandAllocator(DIRECT, IID_PPV_ARGS(&allocator)));
    if (!lists_.empty()) {
      list = lists_.front();
      lists_.pop();
      Check(list->Reset(allocator.Get(), nullptr));
    } else
      Check(device_->CreateCommandList(0, DIRECT, allocator.Get(), nullptr,
                                       IID_PPV_ARGS(&list)));
    Check(list->SetPrivateDataInterface(__uuidof(ID3D12CommandAllocator),
                                        allocator.Get()));
    return list;
  }
  void Run(ComPtr<ID3D12GraphicsCommandList> list) {
    ID3D12CommandAllocator *allocator;
    UINT size = sizeof allocator;
    Check(list->GetPrivateData(__uuidof(ID3D12CommandAllocator), &size,
                               &allocator));
    allocators_.push({queue_.Submit(list.Get()), allocator});
    lists_.push(list);
    allocator->Release();
  }
};
void Play(ID3D12Device *device, ID3D12Resource *a, ID3D12Resource *b) {
  Submitter s(device);
  for (int i = 0; i < 100; ++i) {
    auto list = s.Open();
    list->CopyResource(a, b);
    s.Run(list);
  }
}
