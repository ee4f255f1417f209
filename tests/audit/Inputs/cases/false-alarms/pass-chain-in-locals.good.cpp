// Each pass makes a new buffer and releases the one before, unless that is the
// caller's.
#include <d3d11.h>
#include <windows.h>
static ID3D11Buffer *Make(ID3D11Device *d) {
  D3D11_BUFFER_DESC desc{16};
  ID3D11Buffer *b = nullptr;
  return SUCCEEDED(d->CreateBuffer(&desc, nullptr, &b)) ? b : nullptr;
}
void Run(ID3D11Device *d, ID3D11DeviceContext *c, ID3D11Buffer *input,
         int passes) {
  ID3D11Buffer *cur = input;
  for (int i = 0; i < passes; i++) {
    ID3D11Buffer *next = Make(d);
    if (!next)
      break;
    c->CopyResource(next, cur);
    if (cur != input)
      cur->Release();
    cur = next;
  }
  if (cur != input) {
    c->CopyResource(input, cur);
    cur->Release();
  }
}
