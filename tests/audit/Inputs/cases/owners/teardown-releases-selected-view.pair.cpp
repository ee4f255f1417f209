// Teardown releases a field that only copies a field of another struct.
#define CINTERFACE
#define COBJMACROS
#include <d3d11.h>
#include <stdlib.h>
#define DROP(p) if (p) { IUnknown_Release((IUnknown *)(p)); (p) = NULL; }
typedef struct { void *backend; } Handle;
typedef struct { ID3D11RenderTargetView *view; } Canvas;
typedef struct { ID3D11Device *device; ID3D11RenderTargetView *active; } Screen;
int OpenCanvas(Handle *s, Handle *c, ID3D11Resource *texture) {
  Screen *screen = (Screen *)s->backend;
  Canvas *canvas = (Canvas *)calloc(1, sizeof *canvas);
  if (!canvas) return -1;
  c->backend = canvas;
  return FAILED(ID3D11Device_CreateRenderTargetView(screen->device, texture, NULL, &canvas->view)) ? -1 : 0;
}
void CloseCanvas(Handle *c) { Canvas *canvas = (Canvas *)c->backend; DROP(canvas->view); free(canvas); c->backend = NULL; }
void Select(Handle *s, Handle *c) {
  Screen *screen = (Screen *)s->backend;
  if (!c) { screen->active = NULL; return; }
  Canvas *canvas = (Canvas *)c->backend;
  screen->active = canvas->view;
}
void CloseScreen(Handle *s) {
  Screen *screen = (Screen *)s->backend;
  // BUG(active)
  DROP(screen->active); // WRONG
  screen->active = NULL;
}
