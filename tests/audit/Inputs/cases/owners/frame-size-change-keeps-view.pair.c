/* An emulator's video driver recreates its frame texture when the core changes size, over the old view. */
#define COBJMACROS
#include <windows.h>
#include <d3d11.h>
#include <stdlib.h>
typedef struct { D3D11_TEXTURE2D_DESC desc; ID3D11Texture2D *handle; ID3D11ShaderResourceView *view; } texture_t;
typedef struct { ID3D11Device *device; ID3D11DeviceContext *context; texture_t frame; } video_t;
static __inline void release(void *object) {
  if (object) ((IUnknown *)object)->lpVtbl->Release((IUnknown *)object);
}
static void init_texture(ID3D11Device *device, texture_t *t) {
  release(t->handle);
  t->handle = NULL;
  release(t->view); // NEEDED
  t->view = NULL; // NEEDED
  t->desc.MipLevels = t->desc.ArraySize = t->desc.SampleDesc.Count = 1;
  t->desc.Format = DXGI_FORMAT_B8G8R8X8_UNORM;
  t->desc.BindFlags = D3D11_BIND_SHADER_RESOURCE;
  if (SUCCEEDED(ID3D11Device_CreateTexture2D(device, &t->desc, NULL, &t->handle)))
    ID3D11Device_CreateShaderResourceView(device, (ID3D11Resource *)t->handle, NULL, &t->view); // BUG(view)
}
void *video_init(ID3D11Device *device) {
  video_t *v = calloc(1, sizeof *v);
  if (!v) return NULL;
  v->device = device;
  ID3D11Device_AddRef(device);
  ID3D11Device_GetImmediateContext(device, &v->context);
  return v;
}
int video_frame(void *data, const void *pixels, unsigned width, unsigned height, unsigned pitch) {
  video_t *v = data;
  if (v->frame.desc.Width != width || v->frame.desc.Height != height) {
    v->frame.desc.Width = width;
    v->frame.desc.Height = height;
    init_texture(v->device, &v->frame);
  }
  if (!v->frame.handle) return 0;
  ID3D11DeviceContext_UpdateSubresource(v->context, (ID3D11Resource *)v->frame.handle, 0, NULL, pixels, pitch, 0);
  ID3D11DeviceContext_PSSetShaderResources(v->context, 0, 1, &v->frame.view);
  return 1;
}
void video_free(void *data) {
  video_t *v = data;
  release(v->frame.view);
  release(v->frame.handle);
  release(v->context);
  release(v->device);
  free(v);
}
