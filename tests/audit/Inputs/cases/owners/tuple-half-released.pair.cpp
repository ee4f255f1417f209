// Fault: one element of a returned tuple is not released.
// BUG(ib)
#include <cstdlib>
#include <d3d12.h>
#include <tuple>

static ID3D12Resource *NewBuffer(ID3D12Device *d) {
  D3D12_HEAP_PROPERTIES hp{D3D12_HEAP_TYPE_UPLOAD};
  D3D12_RESOURCE_DESC rd{};
  ID3D12Resource *made = nullptr;
  if (FAILED(d->CreateCommittedResource(&hp, D3D12_HEAP_FLAG_NONE, &rd,
                                        D3D12_RESOURCE_STATE_GENERIC_READ,
                                        nullptr, IID_PPV_ARGS(&made))))
    std::abort();
  return made;
}
static std::tuple<ID3D12Resource *, ID3D12Resource *, int>
Build(ID3D12Device *d) {
  return {NewBuffer(d), NewBuffer(d), 3};
}

void Run(ID3D12Device *d) {
  auto [vb, ib, n] = Build(d);
  ib->GetDesc();
  vb->Release();
  ib->Release(); // NEEDED
}
