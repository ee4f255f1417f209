// Only a run shows that Resize meets a full field.
// BECOMES: if (view->state) { ID3D11RasterizerState_Release(view->state); view->state = NULL; } return ID3D11Device_
#define COBJMACROS
#include <d3d11.h>
#include <stdlib.h>
typedef struct { ID3D11Device *device; ID3D11RasterizerState *state; } View;
View *view_create(ID3D11Device *device, const D3D11_RASTERIZER_DESC *desc) {
  View *view = calloc(1, sizeof *view);
  if (!view)
    return NULL;
  view->device = device;
  if (FAILED(ID3D11Device_CreateRasterizerState(device, desc, &view->state))) {
    free(view);
    return NULL;
  }
  return view;
}
HRESULT view_resize(View *view, const D3D11_RASTERIZER_DESC *desc) {
  return ID3D11Device_CreateRasterizerState(view->device, desc, &view->state);
}
void view_destroy(View *view) {
  if (view->state)
    ID3D11RasterizerState_Release(view->state);
  free(view);
}
