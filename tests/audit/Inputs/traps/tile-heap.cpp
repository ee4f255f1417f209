// REFUSED(h): would be released here, but a view or recorded command still
// BECOMES: Microsoft::WRL::ComPtr<ID3D12Resource> r;
// BECOMES: Mk(d, q, r.Get());
#include "traps.h"
#define SAFE_RELEASE(p)                                                        \
  do {                                                                         \
    if (p) {                                                                   \
      (p)->Release();                                                          \
      (p) = nullptr;                                                           \
    }                                                                          \
  } while (0)
static void Mk(ID3D12Device *d, ID3D12CommandQueue *q, ID3D12Resource *r) {
  ID3D12Heap *h = nullptr;
  if (FAILED(d->CreateHeap(nullptr, IID_PPV_ARGS(&h))))
    return;
  q->UpdateTileMappings(r, 1, nullptr, nullptr, h, 1, nullptr, nullptr, nullptr,
                        D3D12_TILE_MAPPING_FLAG_NONE);
}
void Run(ID3D12Device *d, ID3D12CommandQueue *q) {
  ID3D12Resource *r = nullptr;
  d->CreateCommittedResource(NULL, D3D12_HEAP_FLAG_NONE, NULL,
                             D3D12_RESOURCE_STATE_COMMON, NULL,
                             IID_PPV_ARGS(&r));
  Mk(d, q, r);

  SAFE_RELEASE(r);
}
