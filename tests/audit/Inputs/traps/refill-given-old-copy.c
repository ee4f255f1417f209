// The old object comes to the refill through a local.
// REFUSED(g_vb): leaks and is lent out
#define COBJMACROS
#include <d3d11.h>
#define SAFE_RELEASE(p) do { if (p) { (p)->lpVtbl->Release(p); (p) = NULL; } } while (0)
static ID3D11Buffer *g_vb;
static void recreate(ID3D11Device *d, ID3D11DeviceContext *c, UINT n, ID3D11Buffer *from) {
  D3D11_BUFFER_DESC bd = {n};
  if (FAILED(ID3D11Device_CreateBuffer(d, &bd, NULL, &g_vb))) return;
  if (from) ID3D11DeviceContext_CopySubresourceRegion(c, (ID3D11Resource *)g_vb, 0, 0, 0, 0, (ID3D11Resource *)from, 0, NULL);
}
static void grow(ID3D11Device *d, ID3D11DeviceContext *c, UINT n) {
  ID3D11Buffer *old = g_vb;
  recreate(d, c, n, old);
}
static void shutdown_all(void) { SAFE_RELEASE(g_vb); }
void Run(ID3D11Device *d, ID3D11DeviceContext *c) { recreate(d, c, 1, NULL); grow(d, c, 2); shutdown_all(); }
