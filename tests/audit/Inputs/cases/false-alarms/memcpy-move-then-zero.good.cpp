// Correct: memcpy moves the references to their new owner.
#include <d3d12.h>
#include <dxgi1_6.h>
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
struct Set {
  ID3D12Resource *a, *b;
};
static void Free(Set &s) {
  if (s.a)
    s.a->Release();
  if (s.b)
    s.b->Release();
  memset(&s, 0, sizeof s);
}
class H {
  Set cur = {};

public:
  H() = default;
  H(H &&o) {
    memcpy(this, &o, sizeof o);
    memset(&o, 0, sizeof o);
  }
  bool Reload(ID3D12Device *d) {
    Set n = {};
    if (FAILED(Buf(d, 4, &n.a)) || FAILED(Buf(d, 4, &n.b))) {
      Free(n);
      return false;
    }
    Free(cur);
    memcpy(&cur, &n, sizeof n);
    return true;
  }
  ~H() { Free(cur); }
};
void Use(ID3D12Device *d) {
  H h;
  h.Reload(d);
  H g(std::move(h));
  g.Reload(d);
}
