// The method that refills it has the old object as an argument.
// REFUSED(tex): leaks and is lent out
#include <d3d11.h>
namespace {
struct Atlas {
  ID3D11Texture2D *tex = nullptr;
  void Recreate(ID3D11Device *d, ID3D11DeviceContext *c, UINT w, ID3D11Texture2D *from) {
    D3D11_TEXTURE2D_DESC td = {w};
    if (FAILED(d->CreateTexture2D(&td, 0, &tex)))
      return;
    if (from)
      c->CopySubresourceRegion(tex, 0, 0, 0, 0, from, 0, 0);
  }
  void Shutdown() {
    if (tex) {
      tex->Release();
      tex = nullptr;
    }
  }
};
} // namespace
void Run(ID3D11Device *d, ID3D11DeviceContext *c) {
  Atlas a;
  a.Recreate(d, c, 1, nullptr);
  a.Recreate(d, c, 2, a.tex);
  a.Shutdown();
}
