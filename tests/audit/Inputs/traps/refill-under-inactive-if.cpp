// In another configuration the `if` would take the release, and the pragma is for the next line.
// REFUSED(a): would be released at exit
// REFUSED(b): would be released at exit
#include <d3d11.h>
static ID3D11Buffer *a, *b;
static void Resize(ID3D11Device *d, bool dirty) {
  D3D11_BUFFER_DESC bd = {};
#ifdef NDEBUG
  if (dirty)
#endif
    d->CreateBuffer(&bd, 0, &a);
#pragma warning(suppress : 6387)
  d->CreateBuffer(&bd, 0, &b);
}
static void Shutdown() {
  if (a) {
    a->Release();
    a = nullptr;
  }
  if (b) {
    b->Release();
    b = nullptr;
  }
}
void Run(ID3D11Device *d, bool k) {
  Resize(d, true);
  Resize(d, k);
  Shutdown();
}
