// Correct: the wait is called indirectly.
#include <d3d12.h>
#include <dxgi1_6.h>
#include <functional>
#include <list>
#include <stdexcept>
#include <utility>
#include <windows.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
static HRESULT Buf(ID3D12Device *d, UINT64 n, ID3D12Resource **out) {
  D3D12_HEAP_PROPERTIES h = {D3D12_HEAP_TYPE_UPLOAD};
  D3D12_RESOURCE_DESC r = {D3D12_RESOURCE_DIMENSION_BUFFER,
                           0,
                           n,
                           1,
                           1,
                           1,
                           DXGI_FORMAT_UNKNOWN,
                           {1, 0},
                           D3D12_TEXTURE_LAYOUT_ROW_MAJOR};
  return d->CreateCommittedResource(&h, D3D12_HEAP_FLAG_NONE, &r,
                                    D3D12_RESOURCE_STATE_GENERIC_READ, nullptr,
                                    IID_PPV_ARGS(out));
}
static void Ck(HRESULT hr) {
  if (FAILED(hr))
    std::abort();
}
struct Gpu {
  ComPtr<ID3D12Device> dev;
  ComPtr<ID3D12CommandQueue> q;
  ComPtr<ID3D12Fence> fence;
  ComPtr<ID3D12CommandAllocator> alloc;
  ComPtr<ID3D12GraphicsCommandList> list;
  UINT64 value = 0;
  explicit Gpu(ID3D12Device *d) : dev(d) {
    D3D12_COMMAND_QUEUE_DESC qd = {};
    Ck(d->CreateCommandQueue(&qd, IID_PPV_ARGS(&q)));
    Ck(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
    Ck(d->CreateCommandAllocator(qd.Type, IID_PPV_ARGS(&alloc)));
    Ck(d->CreateCommandList(0, qd.Type, alloc.Get(), nullptr,
                            IID_PPV_ARGS(&list)));
  }
  UINT64 Submit() {
    list->Close();
    ID3D12CommandList *l = list.Get();
    q->ExecuteCommandLists(1, &l);
    q->Signal(fence.Get(), ++value);
    return value;
  }
  void Wait(UINT64 v) {
    if (fence->GetCompletedValue() < v)
      fence->SetEventOnCompletion(v, nullptr);
  }
};
void F(ID3D12Device *d, ID3D12Resource *dst) {
  Gpu g(d);
  auto w = std::bind(&Gpu::Wait, &g, std::placeholders::_1);
  ComPtr<ID3D12Resource> s;
  Ck(Buf(d, 4, &s));
  g.list->CopyResource(dst, s.Get());
  w(g.Submit());
}
void G(ID3D12Device *d, ID3D12Resource *dst) {
  Gpu g(d);
  ComPtr<ID3D12Resource> s;
  Ck(Buf(d, 4, &s));
  g.list->CopyResource(dst, s.Get());
  std::invoke(&Gpu::Wait, g, g.Submit());
}
void H(ID3D12Device *d, ID3D12Resource *dst) {
  Gpu g(d);
  void (Gpu::*w)(UINT64) = &Gpu::Wait;
  ComPtr<ID3D12Resource> s;
  Ck(Buf(d, 4, &s));
  g.list->CopyResource(dst, s.Get());
  (g.*w)(g.Submit());
}
