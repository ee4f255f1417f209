// BUG(is discarded while it still owns a reference)
#define COBJMACROS
#include <d3d11.h>
#include <stdlib.h>
struct mesh {
  ID3D11Buffer *vertices, *indices;
};
struct mesh *mesh_create(ID3D11Device *device) {
  struct mesh *m = calloc(1, sizeof *m);
  if (FAILED(ID3D11Device_CreateBuffer(device, NULL, NULL, &m->vertices)) ||
      FAILED(ID3D11Device_CreateBuffer(device, NULL, NULL, &m->indices))) {
    free(m);
    return NULL;
  }
  return m;
}
