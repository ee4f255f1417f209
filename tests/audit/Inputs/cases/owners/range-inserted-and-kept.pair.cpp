// Fault: a range is appended and its source not cleared.
// BUG(used|spare)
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
struct Pool {
  std::vector<ID3D12Resource *> used, spare;
  void Add(ID3D12Device *d) { used.push_back(NewBuffer(d)); }
  void Recycle() { spare.insert(spare.end(), used.begin(), used.end()); } // WRONG
  void Recycle() { // NEEDED
    spare.insert(spare.end(), used.begin(), used.end()); // NEEDED
    used.clear(); // NEEDED
  } // NEEDED
  ~Pool() {
    for (auto *r : used)
      r->Release();
    for (auto *r : spare)
      r->Release();
  }
};

void Run(ID3D12Device *d) {
  Pool p;
  p.Add(d);
  p.Recycle();
}
