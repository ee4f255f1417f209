// Correct: the count is not zero while another user has the object.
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
class Q {
  static inline int users = 0;
  static inline ID3D12Resource *quad = nullptr;

public:
  Q(ID3D12Device *d) {
    if (users++ == 0)
      Buf(d, 4, &quad);
  }
  Q(const Q &) { ++users; }
  ~Q() {
    if (--users == 0 && quad) {
      quad->Release();
      quad = nullptr;
    }
  }
};
class R {
  static inline ID3D12Resource *quad = nullptr;
  bool has = false;

public:
  R(ID3D12Device *d) {
    if (quad) {
      quad->AddRef();
      has = true;
    } else
      has = SUCCEEDED(Buf(d, 4, &quad));
  }
  R(const R &) = delete;
  ~R() {
    if (has && quad->Release() == 0)
      quad = nullptr;
  }
};
void Use(ID3D12Device *d) {
  Q a(d), b(d);
  {
    Q c = a;
  }
  R x(d), y(d);
}
