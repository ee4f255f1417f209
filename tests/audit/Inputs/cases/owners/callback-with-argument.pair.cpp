// Fault: a callback overwrites a field.
// BUG(res|onResize)
#include <cstdlib>
#include <d3d12.h>
#include <functional>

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
struct Window {
  std::function<void(int)> onResize;
};
struct View {
  ID3D12Resource *res = nullptr;
  void Init(ID3D12Device *d, Window &w) {
    res = NewBuffer(d);
    w.onResize = [this, d](int) { res = NewBuffer(d); }; // WRONG
    w.onResize = [this, d](int) { // NEEDED
      res->Release(); // NEEDED
      res = NewBuffer(d); // NEEDED
    }; // NEEDED
  }
  ~View() {
    if (res)
      res->Release();
  }
};

void Run(ID3D12Device *d) {
  Window w;
  View v;
  v.Init(d, w);
  w.onResize(64);
}
