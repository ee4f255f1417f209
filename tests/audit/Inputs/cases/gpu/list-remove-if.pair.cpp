// Fault: list::remove_if drops a buffer in flight.
#include <d3d12.h>
#include <list>
#include <stdlib.h>
#include <windows.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
inline void Must(HRESULT hr) {
  if (FAILED(hr))
    abort();
}
extern const D3D12_HEAP_PROPERTIES kHeap;
extern const D3D12_RESOURCE_DESC kDesc;

void Send(ID3D12Device *d, ID3D12CommandQueue *q, ID3D12Fence *f,
          ID3D12GraphicsCommandList *l, ID3D12Resource *dst) {
  std::list<ComPtr<ID3D12Resource>> pending(1);
  Must(d->CreateCommittedResource(&kHeap, D3D12_HEAP_FLAG_NONE, &kDesc,
                                  D3D12_RESOURCE_STATE_COMMON, nullptr,
                                  IID_PPV_ARGS(&pending.back())));
  l->CopyResource(dst, pending.back().Get());
  {
    Must(l->Close());
    ID3D12CommandList *one = l;
    q->ExecuteCommandLists(1, &one);
  }
  q->Signal(f, 1);
  pending.remove_if( // WRONG
      [f](auto &) { return f->GetCompletedValue() < 1; }); // BUG(pending) // WRONG
  pending.remove_if([f](auto &) { return f->GetCompletedValue() >= 1; }); // NEEDED
  f->SetEventOnCompletion(1, nullptr);
}
