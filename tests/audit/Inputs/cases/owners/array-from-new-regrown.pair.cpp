// Fault: a new[] array is replaced without releasing.
// BUG(slots|res)
#include <cstdlib>
#include <d3d12.h>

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
struct Table {
  ID3D12Resource **slots = nullptr;
  int n = 0;
  void Resize(ID3D12Device *d, int m) {
    for (int i = 0; i < n; ++i) // NEEDED
      slots[i]->Release(); // NEEDED
    delete[] slots;
    slots = new ID3D12Resource *[m];
    n = m;
    for (int i = 0; i < n; ++i)
      slots[i] = NewBuffer(d);
  }
  ~Table() {
    for (int i = 0; i < n; ++i)
      slots[i]->Release();
    delete[] slots;
  }
};

void Run(ID3D12Device *d) {
  Table t;
  t.Resize(d, 2);
  t.Resize(d, 3);
}
