// Correct: an iterator into a list stays with its element.
#include <d3d12.h>
#include <list>
#include <map>
#include <windows.h>

struct Entry {
  ID3D12Fence *f;
};
class Lru {
  std::list<Entry> order;
  std::map<int, std::list<Entry>::iterator> index;

public:
  void Add(ID3D12Device *d, int key) {
    ID3D12Fence *f;
    if (index.count(key) ||
        FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f))))
      return;
    order.push_front({f});
    index[key] = order.begin();
  }
  ~Lru() {
    for (auto &e : index)
      e.second->f->Release();
  }
};
void Run(ID3D12Device *d) {
  Lru c;
  c.Add(d, 1);
  c.Add(d, 2);
}
