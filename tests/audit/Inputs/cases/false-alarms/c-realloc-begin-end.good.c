// A vector of three pointers, grown with realloc; each element is created at
// 'end'.
#define COBJMACROS
#include <d3d11.h>
#include <stdlib.h>
#include <windows.h>
typedef struct {
  ID3D11Buffer **begin, **end, **limit;
} Vec;
static int vec_add(Vec *v, ID3D11Device *d) {
  D3D11_BUFFER_DESC desc = {16};
  if (v->end == v->limit) {
    size_t n = v->end - v->begin, cap = n ? n * 2 : 1;
    ID3D11Buffer **q = realloc(v->begin, cap * sizeof *q);
    if (!q)
      return 0;
    v->begin = q;
    v->end = q + n;
    v->limit = q + cap;
  }
  if (FAILED(ID3D11Device_CreateBuffer(d, &desc, NULL, v->end)))
    return 0;
  v->end++;
  return 1;
}
void use(ID3D11Device *d) {
  Vec v = {0};
  ID3D11Buffer **p;
  vec_add(&v, d);
  vec_add(&v, d);
  vec_add(&v, d);
  for (p = v.begin; p != v.end; ++p)
    ID3D11Buffer_Release(*p);
  free(v.begin);
}
