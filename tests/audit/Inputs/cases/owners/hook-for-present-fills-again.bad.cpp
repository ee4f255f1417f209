#include <d3d11.h>
static ID3D11Device *device;
static HRESULT WINAPI Present(IDXGISwapChain *sc, UINT, UINT) {
  return sc->GetDevice(IID_PPV_ARGS(&device)); // BUG(device)
}
void Install(void **vtable) { vtable[8] = (void *)&Present; }
void Remove() { if (device) device->Release(); device = nullptr; }
