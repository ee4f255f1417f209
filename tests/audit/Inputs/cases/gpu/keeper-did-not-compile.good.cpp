// The type of 'dead' is unknown, so the statement that keeps the buffer
// vanishes.
// INCOMPLETE
#include <d3d12.h>
#include <windows.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
class Reaper {
  ComPtr<ID3D12CommandQueue> q;
  std::multimap<UINT64, ComPtr<ID3D12Resource>> dead;

public:
  void Draw(ID3D12Device *d, ID3D12Heap *h, const D3D12_RESOURCE_DESC &rd,
            ID3D12GraphicsCommandList *l, ID3D12Resource *dst) {
    ComPtr<ID3D12Resource> src;
    if (FAILED(d->CreatePlacedResource(h, 0, &rd, D3D12_RESOURCE_STATE_COMMON,
                                       nullptr, IID_PPV_ARGS(&src))))
      return;
    l->CopyResource(dst, src.Get());
    l->Close();
    ID3D12CommandList *one = l;
    q->ExecuteCommandLists(1, &one);
    dead.emplace(1, src);
  }
};
