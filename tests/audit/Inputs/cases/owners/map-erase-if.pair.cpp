// Fault: erase_if on a map drops owned pointers.
// BUG(items)
// FLAGS: /std:c++20
#include <cstdlib>
#include <d3d12.h>
#include <map>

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
struct Cache {
  std::map<int, ID3D12Resource *> items;
  void Add(ID3D12Device *d, int a) { items[a] = NewBuffer(d); }
  void Trim() {
    std::erase_if(items, [](const auto &e) { return e.first > 3; }); // WRONG
    std::erase_if(items, [](const auto &e) { // NEEDED
      if (e.first > 3) // NEEDED
        e.second->Release(); // NEEDED
      return e.first > 3; // NEEDED
    }); // NEEDED
  }
  ~Cache() {
    for (auto &e : items)
      e.second->Release();
  }
};

void Run(ID3D12Device *d) {
  Cache c;
  c.Add(d, 1);
  c.Add(d, 5);
  c.Trim();
}
