// Another thread goes by the flag, so the release stays before it.
// BECOMES: b2.Reset();
#include <d3d11.h>
#include <d3d12.h>
#include <dxgi1_6.h>
void Spin(IDXGISwapChain *sc, volatile bool &idle, volatile bool &go) {
  ID3D11Texture2D *b2 = nullptr;
  if (FAILED(sc->GetBuffer(0, IID_PPV_ARGS(&b2))))
    return;
  b2->Release();
  idle = true; // the other thread may now call ResizeBuffers
  while (!go) {
  }
}
