// Correct: the vector copies the bytes of its element, and with them the
// reference.
#define COBJMACROS
#include <d3d12.h>
#include <dxgi1_6.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>
static HRESULT Buf(ID3D12Device *d, UINT64 n, ID3D12Resource **out) {
  D3D12_HEAP_PROPERTIES h = {D3D12_HEAP_TYPE_UPLOAD};
  D3D12_RESOURCE_DESC r = {D3D12_RESOURCE_DIMENSION_BUFFER,
                           0,
                           n,
                           1,
                           1,
                           1,
                           DXGI_FORMAT_UNKNOWN,
                           {1, 0},
                           D3D12_TEXTURE_LAYOUT_ROW_MAJOR};
  return ID3D12Device_CreateCommittedResource(
      d, &h, D3D12_HEAP_FLAG_NONE, &r, D3D12_RESOURCE_STATE_GENERIC_READ, NULL,
      &IID_ID3D12Resource, (void **)out);
}
typedef struct {
  char *p;
  size_t n, e;
} Gv;
static int push(Gv *v, const void *x) {
  char *p = realloc(v->p, (v->n + 1) * v->e);
  if (!p)
    return 0;
  v->p = p;
  memcpy(p + v->n++ * v->e, x, v->e);
  return 1;
}
typedef struct {
  ID3D12Resource *r;
  UINT64 t;
} GvE;
typedef struct {
  Gv v;
} GvP;
void gv_init(GvP *p) { p->v = (Gv){0, 0, sizeof(GvE)}; }
int gv_add(GvP *p, ID3D12Device *d) {
  GvE e = {0};
  if (FAILED(Buf(d, 4, &e.r)))
    return 0;
  if (!push(&p->v, &e)) {
    ID3D12Resource_Release(e.r);
    return 0;
  }
  return 1;
}
void gv_fini(GvP *p) {
  for (size_t i = 0; i < p->v.n; i++)
    ID3D12Resource_Release(((GvE *)(p->v.p + i * p->v.e))->r);
  free(p->v.p);
}
void gv_use(ID3D12Device *d) {
  GvP p;
  gv_init(&p);
  gv_add(&p, d);
  gv_add(&p, d);
  gv_fini(&p);
}
