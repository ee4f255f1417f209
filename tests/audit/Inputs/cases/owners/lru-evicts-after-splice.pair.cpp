// Fault: the LRU evicts without Release.
// BUG(res|order)
#include <cstdlib>
#include <d3d12.h>
#include <list>
#include <unordered_map>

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
  struct E {
    int key;
    ID3D12Resource *res;
  };
  std::list<E> order;
  std::unordered_map<int, std::list<E>::iterator> index;
  ID3D12Resource *Get(ID3D12Device *d, int k) {
    auto it = index.find(k);
    if (it != index.end()) {
      order.splice(order.begin(), order, it->second);
      return it->second->res;
    }
    if (order.size() >= 2) {
      index.erase(order.back().key);
      order.back().res->Release(); // NEEDED
      order.pop_back();
    }
    order.push_front({k, NewBuffer(d)});
    index[k] = order.begin();
    return order.front().res;
  }
  ~Cache() {
    for (auto &e : order)
      e.res->Release();
  }
};

void Run(ID3D12Device *d) {
  Cache c;
  c.Get(d, 1);
  c.Get(d, 2);
  c.Get(d, 1);
  c.Get(d, 3);
}
