// The one fill is also the first, on memory that nothing has cleared.
// REFUSED(vb): may be unset
#define COBJMACROS
#include <d3d11.h>
#include <stdlib.h>
typedef struct {
  ID3D11Buffer *vb;
} Ctx;
static void ctx_init(Ctx *c, ID3D11Device *d) {
  D3D11_BUFFER_DESC bd = {0};
  ID3D11Device_CreateBuffer(d, &bd, NULL, &c->vb);
}
static void ctx_destroy(Ctx *c) {
  if (c->vb) {
    ID3D11Buffer_Release(c->vb);
    c->vb = NULL;
  }
}
static Ctx g_default;
void ctx_default(ID3D11Device *d) {
  ctx_init(&g_default, d);
  ctx_init(&g_default, d);
  ctx_destroy(&g_default);
}
size_t ctx_size(void) {
  return sizeof(Ctx);
}
void ctx_init_in_place(void *mem, ID3D11Device *d) {
  Ctx *c = mem;
  ctx_init(c, d);
}
void ctx_close(void *mem) {
  ctx_destroy(mem);
}
void ctx_user(ID3D11Device *d) {
  void *m = malloc(ctx_size());
  ctx_init_in_place(m, d);
  ctx_close(m);
  free(m);
}
