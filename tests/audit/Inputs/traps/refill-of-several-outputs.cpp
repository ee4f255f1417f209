// One call overwrites three, and another function shows the macro to use.
// BECOMES: SAFE_RELEASE(g_dev); SAFE_RELEASE(g_ctx); SAFE_RELEASE(g_sc); HRESULT hr
#include <d3d11.h>
#define SAFE_RELEASE(p)                                                                                                                                        \
  do {                                                                                                                                                         \
    if (p) {                                                                                                                                                   \
      (p)->Release();                                                                                                                                          \
      (p) = nullptr;                                                                                                                                           \
    }                                                                                                                                                          \
  } while (0)
static ID3D11Device *g_dev;
static ID3D11DeviceContext *g_ctx;
static IDXGISwapChain *g_sc;
static HRESULT Init(const DXGI_SWAP_CHAIN_DESC *sd) {
  HRESULT hr = D3D11CreateDeviceAndSwapChain(0, D3D_DRIVER_TYPE_HARDWARE, 0, 0, 0, 0, D3D11_SDK_VERSION, sd, &g_sc, &g_dev, 0, &g_ctx);
  return hr;
}
static void Shutdown() {
  SAFE_RELEASE(g_sc);
  SAFE_RELEASE(g_ctx);
  SAFE_RELEASE(g_dev);
}
void Run(const DXGI_SWAP_CHAIN_DESC *sd) {
  Init(sd);
  Init(sd);
  Shutdown();
}
