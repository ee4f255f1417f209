#include <d3d11.h>
#include <d3d12.h>
#include <dxgi1_4.h>
#include <windows.h>
static HRESULT(WINAPI *oPresent)(IDXGISwapChain *, UINT, UINT);
namespace ov {
ID3D11Device *dev;
ID3D11DeviceContext *ctx;
bool ready;
} // namespace ov
HRESULT WINAPI hkPresent(IDXGISwapChain *sc, UINT s, UINT f) {
  if (!ov::ready) {
    if (FAILED(sc->GetDevice(IID_PPV_ARGS(&ov::dev))))
      return oPresent(sc, s, f);
    ov::dev->GetImmediateContext(&ov::ctx);
  }
  ov::ctx->Draw(3, 0);
  return oPresent(sc, s, f);
}
void Install(void **vt) {
  oPresent = (decltype(oPresent))vt[8];
  vt[8] = (void *)hkPresent;
}
void Remove(void **vt) {
  vt[8] = (void *)oPresent;
  if (ov::ctx)
    ov::ctx->Release();
  if (ov::dev)
    ov::dev->Release();
  ov::ctx = nullptr;
  ov::dev = nullptr;
  ov::ready = false;
}
