// 'current = pending' moves the reference; the flag says that 'pending' no
// longer owns it.
#include <d3d11.h>
#include <windows.h>
static ID3D11Buffer *Make(ID3D11Device *d) {
  D3D11_BUFFER_DESC desc{16};
  ID3D11Buffer *b = nullptr;
  return SUCCEEDED(d->CreateBuffer(&desc, nullptr, &b)) ? b : nullptr;
}
class Latch {
  ID3D11Buffer *current = nullptr, *pending = nullptr;
  bool hasPending = false;

public:
  void Prepare(ID3D11Device *d) {
    if (hasPending)
      return;
    pending = Make(d);
    hasPending = pending != nullptr;
  }
  void Commit() {
    if (!hasPending)
      return;
    if (current)
      current->Release();
    current = pending;
    hasPending = false;
  }
  ~Latch() {
    if (hasPending)
      pending->Release();
    if (current)
      current->Release();
  }
};
