// A view of Direct3D 11 holds its texture, so the old one can go.
// BECOMES: if (tex) { tex->Release(); tex = nullptr; } if (FAILED(
#include <d3d11.h>
static ID3D11DepthStencilView *depth;
static ID3D11Texture2D *tex;
bool Init(ID3D11Device *device, const D3D11_TEXTURE2D_DESC &d) {
  if (FAILED(device->CreateTexture2D(&d, nullptr, &tex))) return false;
  return SUCCEEDED(device->CreateDepthStencilView(tex, nullptr, &depth));
}
void Resize(ID3D11Device *device, const D3D11_TEXTURE2D_DESC &d) {
  if (depth) { depth->Release(); depth = nullptr; }
  if (FAILED(device->CreateTexture2D(&d, nullptr, &tex))) return;
  device->CreateDepthStencilView(tex, nullptr, &depth);
}
void Draw(ID3D11DeviceContext *c) { c->OMSetRenderTargets(0, nullptr, depth); }
void Shutdown() {
  if (depth) { depth->Release(); depth = nullptr; }
  if (tex) { tex->Release(); tex = nullptr; }
}
