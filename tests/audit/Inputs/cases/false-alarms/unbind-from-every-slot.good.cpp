// Each slot holds its own reference, so an object in two slots is released
// twice, rightly.
#include <d3d11.h>
#include <windows.h>
class Bindings {
  ID3D11Buffer *slots[4] = {};

public:
  void Bind(int i, ID3D11Buffer *x) {
    if (x)
      x->AddRef();
    if (slots[i])
      slots[i]->Release();
    slots[i] = x;
  }
  void Unbind(ID3D11Buffer *x) {
    if (!x)
      return;
    for (auto &p : slots)
      if (p == x) {
        p = nullptr;
        x->Release();
      }
  }
  ~Bindings() {
    for (auto *p : slots)
      if (p)
        p->Release();
  }
};
