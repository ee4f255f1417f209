// The destructor releases all elements of a new[] array with for_each.
#include <algorithm>
#include <d3d11.h>
#include <windows.h>
static ID3D11Buffer *Make(ID3D11Device *d) {
  D3D11_BUFFER_DESC desc{16};
  ID3D11Buffer *b = nullptr;
  return SUCCEEDED(d->CreateBuffer(&desc, nullptr, &b)) ? b : nullptr;
}
class Buffers {
  ID3D11Buffer **items;
  UINT count;

public:
  Buffers(ID3D11Device *d, UINT n) : items(new ID3D11Buffer *[n]), count(n) {
    for (UINT i = 0; i < n; i++)
      items[i] = Make(d);
  }
  Buffers(const Buffers &) = delete;
  ~Buffers() {
    std::for_each(items, items + count, [](ID3D11Buffer *p) {
      if (p)
        p->Release();
    });
    delete[] items;
  }
};
