// The old view is all that keeps the texture that GetResource gave.
// REFUSED(g_srv): leaks and is lent out
// REFUSED(r): is still needed after its release or hand-over
// BECOMES: ComPtr<ID3D11Texture2D> t;
#include <d3d11.h>
#define SAFE_RELEASE(p)                                                                            \
  do {                                                                                             \
    if (p) {                                                                                       \
      (p)->Release();                                                                              \
      (p) = nullptr;                                                                               \
    }                                                                                              \
  } while (0)
namespace {
struct Renderer {
  ID3D11ShaderResourceView *g_srv{};
  bool Init(ID3D11Device *d) {
    D3D11_TEXTURE2D_DESC td = {};
    ID3D11Texture2D *t;
    if (FAILED(d->CreateTexture2D(&td, 0, &t)))
      return false;
    HRESULT hr = d->CreateShaderResourceView(t, nullptr, &g_srv);
    t->Release();
    return SUCCEEDED(hr);
  }
  void OnMipChanged(ID3D11Device *d, const D3D11_SHADER_RESOURCE_VIEW_DESC *v) {
    ID3D11Resource *r;
    g_srv->GetResource(&r);
    r->Release(); // the view keeps it
    d->CreateShaderResourceView(r, v, &g_srv);
  }
  void Shutdown() { SAFE_RELEASE(g_srv); }
  void Run(ID3D11Device *d, const D3D11_SHADER_RESOURCE_VIEW_DESC *v) {
    if (!Init(d))
      return;
    OnMipChanged(d, v);
    Shutdown();
  }
};
} // namespace
void g19(ID3D11Device *d, const D3D11_SHADER_RESOURCE_VIEW_DESC *v) {
  Renderer r;
  r.Run(d, v);
}
