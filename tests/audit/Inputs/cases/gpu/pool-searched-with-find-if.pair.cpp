// Fault: the allocator is pooled under the previous fence value.
// BUG(a|ready|alloc)
#include <algorithm>
#include <cstdlib>
#include <d3d12.h>
#include <list>
#include <utility>
#include <wrl/client.h>

using Microsoft::WRL::ComPtr;
struct Gpu {
  ComPtr<ID3D12CommandQueue> queue;
  ComPtr<ID3D12Fence> fence;
  UINT64 last = 0;
  explicit Gpu(ID3D12Device *d) {
    D3D12_COMMAND_QUEUE_DESC qd{};
    if (FAILED(d->CreateCommandQueue(&qd, IID_PPV_ARGS(&queue))) ||
        FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
      std::abort();
  }
  UINT64 Submit(ID3D12GraphicsCommandList *l) {
    l->Close();
    ID3D12CommandList *one = l;
    queue->ExecuteCommandLists(1, &one);
    queue->Signal(fence.Get(), ++last);
    return last;
  }
  void Wait(UINT64 v) { fence->SetEventOnCompletion(v, nullptr); }
};
static ComPtr<ID3D12CommandAllocator> NewAllocator(ID3D12Device *d) {
  ComPtr<ID3D12CommandAllocator> made;
  if (FAILED(d->CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT,
                                       IID_PPV_ARGS(&made))))
    std::abort();
  return made;
}
struct Pool {
  struct E {
    UINT64 at;
    ComPtr<ID3D12CommandAllocator> alloc;
  };
  std::list<E> ready;
  ComPtr<ID3D12CommandAllocator> Take(ID3D12Device *d, UINT64 done) {
    auto it = std::find_if(ready.begin(), ready.end(),
                           [&](const E &e) { return e.at <= done; });
    if (it == ready.end())
      return NewAllocator(d);
    auto a = std::move(it->alloc);
    ready.erase(it);
    a->Reset();
    return a;
  }
};

void Run(ID3D12Device *d, ID3D12GraphicsCommandList *l, ID3D12Resource *dst) {
  Gpu g(d);
  Pool p;
  for (int i = 0; i < 3; ++i) {
    auto a = p.Take(d, g.fence->GetCompletedValue());
    l->Reset(a.Get(), nullptr);
    l->Dispatch(1, 1, 1);
    p.ready.push_back({g.last, a}); // WRONG
    p.ready.push_back({g.last + 1, a}); // NEEDED
    g.Submit(l);
  }
  g.Wait(g.last);
}
