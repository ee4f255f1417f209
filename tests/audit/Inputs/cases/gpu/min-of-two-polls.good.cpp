// Not this fault: a buffer that two queues use goes by the faster of them.
#include <d3d12.h>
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

#include <algorithm>
void Both(ID3D12Device *d, ID3D12CommandQueue *qa, ID3D12CommandQueue *qb,
          ID3D12Fence *fa, ID3D12Fence *fb, ID3D12GraphicsCommandList *a,
          ID3D12GraphicsCommandList *b, ID3D12Resource *x, ID3D12Resource *y) {
  ComPtr<ID3D12Resource> src;
  Must(d->CreateCommittedResource(&kHeap, D3D12_HEAP_FLAG_NONE, &kDesc,
                                  D3D12_RESOURCE_STATE_COMMON, nullptr,
                                  IID_PPV_ARGS(&src)));
  a->CopyResource(x, src.Get());
  b->CopyResource(y, src.Get());
  {
    Must(a->Close());
    ID3D12CommandList *one = a;
    qa->ExecuteCommandLists(1, &one);
  }
  {
    Must(b->Close());
    ID3D12CommandList *one = b;
    qb->ExecuteCommandLists(1, &one);
  }
  qa->Signal(fa, 1);
  qb->Signal(fb, 1);
  while ((std::min)(fa->GetCompletedValue(), fb->GetCompletedValue()) < 1)
    Sleep(0);
}
