// Correct: count() guards the subscript with the same key.
#include <d3d12.h>
#include <dxgi1_6.h>
#include <map>
#include <stdexcept>
#include <utility>
#include <windows.h>
static HRESULT Buf(ID3D12Device *d, UINT64 n, ID3D12Resource **out) {
  D3D12_HEAP_PROPERTIES h = {D3D12_HEAP_TYPE_UPLOAD};
  D3D12_RESOURCE_DESC r = {D3D12_RESOURCE_DIMENSION_BUFFER,
                           0,
                           n,
                           1,
                           1,
                           1,
                           DXGI_FORMAT_UNKNOWN,
                           {1, 0},
                           D3D12_TEXTURE_LAYOUT_ROW_MAJOR};
  return d->CreateCommittedResource(&h, D3D12_HEAP_FLAG_NONE, &r,
                                    D3D12_RESOURCE_STATE_GENERIC_READ, nullptr,
                                    IID_PPV_ARGS(out));
}
struct K {
  UINT w, h;
  bool operator<(const K &o) const {
    return std::tie(w, h) < std::tie(o.w, o.h);
  }
};
class R {
  std::map<K, ID3D12Resource *> m;

public:
  R() {}
  R(const R &) = delete;
  ID3D12Resource *Get(ID3D12Device *d, UINT w, UINT h) {
    if (!m.count({w, h})) {
      ID3D12Resource *r;
      if (FAILED(Buf(d, w * h, &r)))
        return nullptr;
      m[{w, h}] = r;
    }
    return m.at({w, h});
  }
  void Drop(UINT w, UINT h) {
    if (m.count({w, h})) {
      m[{w, h}]->Release();
      m.erase({w, h});
    }
  }
  ~R() {
    for (auto &x : m)
      x.second->Release();
  }
};
void Use(ID3D12Device *d, UINT a, UINT b) {
  R r;
  r.Get(d, a, b);
  r.Get(d, b, a);
  r.Drop(a, b);
  r.Get(d, a, b);
}
