#include <d3d11.h>
#include <d3d12.h>
#include <dxgi1_4.h>
#include <windows.h>
struct Taa {
  ID3D11Texture2D *cur = nullptr, *prev = nullptr; // BUG(prev|cur)
  void Next(ID3D11Device *d, const D3D11_TEXTURE2D_DESC &t) {
    if (prev) // NEEDED
      prev->Release(); // NEEDED
    prev = cur;
    cur = nullptr;
    d->CreateTexture2D(&t, nullptr, &cur);
  }
  ~Taa() {
    if (cur)
      cur->Release();
    if (prev)
      prev->Release();
  }
};
void Run(ID3D11Device *d, const D3D11_TEXTURE2D_DESC &t, int n) {
  Taa a;
  while (n--)
    a.Next(d, t);
}
