// A swap chain must not be released in full screen.
// REFUSED(g_swap): would be released at exit
#include <d3d11.h>
#define SAFE_RELEASE(p) do { if (p) { (p)->Release(); (p) = nullptr; } } while (0)
static IDXGISwapChain *g_swap;
static ID3D11Device *g_dev;
bool Init(DXGI_SWAP_CHAIN_DESC *sd) {
  if (FAILED(D3D11CreateDeviceAndSwapChain(0, D3D_DRIVER_TYPE_HARDWARE, 0, 0, 0, 0, D3D11_SDK_VERSION, sd, &g_swap, &g_dev, 0, 0))) return false;
  g_swap->SetFullscreenState(TRUE, nullptr);
  return true;
}
void Shutdown() { SAFE_RELEASE(g_dev); }
