// The old view is all that keeps the texture that comes as an argument.
// REFUSED(g_srv): would be released at exit
// BECOMES: ComPtr<ID3D11Texture2D> t;
#include <d3d11.h>
#define SAFE_RELEASE(p) do { if (p) { (p)->Release(); (p) = nullptr; } } while (0)
static ID3D11Texture2D *g_tex; // kept alive by g_srv
static ID3D11ShaderResourceView *g_srv;
static void RecreateView(ID3D11Device *d, ID3D11Texture2D *t, UINT mip) {
  D3D11_SHADER_RESOURCE_VIEW_DESC v = {};
  v.Texture2D.MostDetailedMip = mip;
  d->CreateShaderResourceView(t, &v, &g_srv);
}
static bool Init(ID3D11Device *d) {
  D3D11_TEXTURE2D_DESC td = {};
  ID3D11Texture2D *t;
  if (FAILED(d->CreateTexture2D(&td, 0, &t)))
    return false;
  g_tex = t;
  RecreateView(d, t, 0);
  t->Release();
  return true;
}
static void Shutdown() { SAFE_RELEASE(g_srv); }
void Run(ID3D11Device *d) {
  if (!Init(d))
    return;
  RecreateView(d, g_tex, 1);
  Shutdown();
}
