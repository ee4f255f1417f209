// The status says whether the result is null.
#define COBJMACROS
#include <d3d11.h>

typedef enum { GFX_OK, GFX_FAILED } gfx_status;

static ID3D11Buffer *make(ID3D11Device *device, UINT size, gfx_status *status) {
  D3D11_BUFFER_DESC desc = {size};
  ID3D11Buffer *buffer = NULL;
  if (FAILED(ID3D11Device_CreateBuffer(device, &desc, NULL, &buffer))) {
    *status = GFX_FAILED;
    return NULL;
  }
  *status = GFX_OK;
  return buffer;
}

gfx_status make_mesh(ID3D11Device *device, ID3D11Buffer *out[2]) {
  gfx_status status;
  ID3D11Buffer *vertices, *indices; // BUG(vertices)
  // FINE(indices)
  do {
    vertices = make(device, 64, &status);
    if (status)
      break;
    indices = make(device, 16, &status);
    if (status) {
      ID3D11Buffer_Release(vertices); // NEEDED
      break;
    }
    out[0] = vertices;
    out[1] = indices;
  } while (0);
  return status;
}
