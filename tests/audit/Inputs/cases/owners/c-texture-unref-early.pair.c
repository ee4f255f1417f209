/* A C texture with a count of its own: the view keeps the texture without raising the count. */
#define COBJMACROS
#include <windows.h>
#include <d3d11.h>
#include <stdlib.h>
typedef struct gs_texture { LONG refs; ID3D11Texture2D *native; } gs_texture;
typedef struct gs_view { gs_texture *texture; ID3D11ShaderResourceView *srv; } gs_view;
gs_texture *gs_texture_ref(gs_texture *t) { InterlockedIncrement(&t->refs); return t; }
void gs_texture_unref(gs_texture *t) {
  if (InterlockedDecrement(&t->refs)) return;
  ID3D11Texture2D_Release(t->native);
  free(t);
}
gs_texture *gs_texture_new(ID3D11Device *dev, const D3D11_TEXTURE2D_DESC *desc) {
  gs_texture *t = malloc(sizeof *t);
  if (!t) return NULL;
  if (FAILED(ID3D11Device_CreateTexture2D(dev, desc, NULL, &t->native))) { free(t); return NULL; }
  t->refs = 1;
  return t;
}
gs_view *gs_view_new(ID3D11Device *dev, gs_texture *t) {
  gs_view *v = malloc(sizeof *v);
  if (!v) return NULL;
  if (FAILED(ID3D11Device_CreateShaderResourceView(dev, (ID3D11Resource *)t->native, NULL, &v->srv))) { free(v); return NULL; }
  v->texture = t; // BUG(texture|native|tex|t|refs) // WRONG
  v->texture = gs_texture_ref(t); // NEEDED
  return v;
}
void gs_view_free(gs_view *v) {
  ID3D11ShaderResourceView_Release(v->srv);
  gs_texture_unref(v->texture);
  free(v);
}
int gs_format_is_sampled(ID3D11Device *dev, DXGI_FORMAT format) {
  D3D11_TEXTURE2D_DESC desc = {4, 4, 1, 1, format, {1, 0}, D3D11_USAGE_DEFAULT, D3D11_BIND_SHADER_RESOURCE};
  gs_texture *tex = gs_texture_new(dev, &desc);
  gs_view *view;
  if (!tex) return 0;
  view = gs_view_new(dev, tex);
  gs_texture_unref(tex);
  if (!view) return 0;
  gs_view_free(view);
  return 1;
}
