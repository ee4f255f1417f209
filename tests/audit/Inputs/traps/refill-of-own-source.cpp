// The source may be this very owner.
// REFUSED(tex): leaks and is lent out
#include <d3d11.h>
#define SAFE_RELEASE(p) do { if (p) { (p)->Release(); (p) = nullptr; } } while (0)
namespace {
struct Image {
  ID3D11Texture2D *tex = nullptr;
  ID3D11Device *dev; ID3D11DeviceContext *ctx;
  Image(ID3D11Device *d, ID3D11DeviceContext *c) : dev(d), ctx(c) { D3D11_TEXTURE2D_DESC td = {}; d->CreateTexture2D(&td, 0, &tex); }
  Image(const Image &) = delete;
  bool CropFrom(const Image &from, const D3D11_BOX &box) {
    ID3D11Texture2D *src = from.tex;
    D3D11_TEXTURE2D_DESC td = {box.right - box.left};
    if (FAILED(dev->CreateTexture2D(&td, 0, &tex))) return false;
    ctx->CopySubresourceRegion(tex, 0, 0, 0, 0, src, 0, &box);
    return true;
  }
  bool Crop(const D3D11_BOX &box) { return CropFrom(*this, box); }
  ~Image() { SAFE_RELEASE(tex); }
};
}
void Run(ID3D11Device *d, ID3D11DeviceContext *c, const D3D11_BOX &b) { Image a(d, c); a.Crop(b); }
