// Fault: an allocator is taken from a std::queue of pairs and reset with no
// look at its value.
#include <d3d12.h>
#include <queue>
#include <stdlib.h>
#include <utility>
#include <vector>
#include <windows.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
inline void Must(HRESULT hr) {
  if (FAILED(hr))
    abort();
}

class Context {
  ComPtr<ID3D12Device> dev;
  ComPtr<ID3D12CommandQueue> q;
  ComPtr<ID3D12Fence> fence;
  std::vector<ComPtr<ID3D12CommandAllocator>> all;
  std::queue<std::pair<UINT64, ID3D12CommandAllocator *>> ready;
  UINT64 n = 0;

public:
  explicit Context(ID3D12Device *d) {
    dev = d;
    D3D12_COMMAND_QUEUE_DESC qd{};
    Must(d->CreateCommandQueue(&qd, IID_PPV_ARGS(&q)));
    Must(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
  }
  void Frame(ID3D12GraphicsCommandList *l) {
    ID3D12CommandAllocator *a = nullptr;
    if (!ready.empty()) { // WRONG
    if (!ready.empty() && ready.front().first <= fence->GetCompletedValue()) { // NEEDED
      a = ready.front().second;
      ready.pop();
      a->Reset();
    } // BUG(a|all|ready) // WRONG
    else { // WRONG
    } else { // NEEDED
      Must(dev->CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT,
                                       IID_PPV_ARGS(&a)));
      all.emplace_back().Attach(a);
    }
    l->Reset(a, nullptr);
    l->Dispatch(4, 4, 1);
    {
      Must(l->Close());
      ID3D12CommandList *one = l;
      q->ExecuteCommandLists(1, &one);
    }
    q->Signal(fence.Get(), ++n);
    ready.push({n, a});
  }
  ~Context() { fence->SetEventOnCompletion(n, nullptr); }
};
