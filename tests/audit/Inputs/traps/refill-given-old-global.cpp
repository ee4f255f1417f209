// The function that refills it has the old object as an argument.
// REFUSED(atlas): would be released at exit
#include <d3d11.h>
static ID3D11Texture2D *atlas;
static void Recreate(ID3D11Device *d, ID3D11DeviceContext *c, UINT w, ID3D11Texture2D *from) {
  D3D11_TEXTURE2D_DESC td = {w};
  if (FAILED(d->CreateTexture2D(&td, 0, &atlas)))
    return;
  if (from)
    c->CopySubresourceRegion(atlas, 0, 0, 0, 0, from, 0, 0);
}
static void Shutdown() {
  if (atlas) {
    atlas->Release();
    atlas = nullptr;
  }
}
void Run(ID3D11Device *d, ID3D11DeviceContext *c) {
  Recreate(d, c, 1, nullptr);
  Recreate(d, c, 2, atlas);
  Shutdown();
}
