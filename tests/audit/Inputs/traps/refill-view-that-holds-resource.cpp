// The old view is all that keeps the texture for the new one.
// REFUSED(srv): leaks and is lent out
#include <d3d11.h>
namespace {
struct Tex {
  ID3D11Texture2D *tex = nullptr;
  ID3D11ShaderResourceView *srv = nullptr;
  HRESULT Init(ID3D11Device *d) {
    D3D11_TEXTURE2D_DESC td = {};
    HRESULT hr = d->CreateTexture2D(&td, 0, &tex);
    if (FAILED(hr))
      return hr;
    hr = d->CreateShaderResourceView(tex, 0, &srv);
    tex->Release();
    return hr;
  }
  HRESULT RecreateView(ID3D11Device *d, const D3D11_SHADER_RESOURCE_VIEW_DESC *v) {
    return d->CreateShaderResourceView(tex, v, &srv);
  }
  void Shutdown() {
    if (srv) {
      srv->Release();
      srv = nullptr;
    }
  }
};
} // namespace
void Run(ID3D11Device *d, const D3D11_SHADER_RESOURCE_VIEW_DESC *v) {
  Tex t;
  if (FAILED(t.Init(d)))
    return;
  t.RecreateView(d, v);
  t.Shutdown();
}
