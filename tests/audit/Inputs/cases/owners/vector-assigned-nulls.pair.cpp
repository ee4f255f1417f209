// Fault: assign overwrites owned pointers.
// BUG(items)
#include <cstdlib>
#include <d3d12.h>
#include <vector>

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
struct Chain {
  std::vector<ID3D12Resource *> items;
  void Resize(ID3D12Device *d, size_t n) {
    for (auto *r : items) // NEEDED
      r->Release(); // NEEDED
    items.assign(n, nullptr);
    for (auto &r : items)
      r = NewBuffer(d);
  }
  ~Chain() {
    for (auto *r : items)
      r->Release();
  }
};

void Run(ID3D12Device *d) {
  Chain c;
  c.Resize(d, 2);
  c.Resize(d, 3);
}
