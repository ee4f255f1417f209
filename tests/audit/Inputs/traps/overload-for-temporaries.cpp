// Get() would choose the overload that takes the reference over.
// REFUSED(a): is used in a way that depends on its exact type
#include <d3d11.h>
#include <stdio.h>
HRESULT Make(ID3DBlob **);
static void Show(ID3DBlob *const &) { puts("lend"); }
static void Show(ID3DBlob *&&p) {
  puts("adopt");
  p->Release();
}
void run() {
  ID3DBlob *a = nullptr;
  if (FAILED(Make(&a)))
    return;
  Show(a);
  a->Release();
}
