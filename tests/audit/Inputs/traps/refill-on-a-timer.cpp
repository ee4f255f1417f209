// A timer refills it while the main loop uses it.
// REFUSED(g_staging): would be released at exit
// BECOMES: ComPtr<ID3D11Texture2D> t;
#include <d3d11.h>
#define SAFE_RELEASE(p) do { if (p) { (p)->Release(); (p) = nullptr; } } while (0)
#include <thread>
#include <atomic>
static ID3D11Query *g_q;
static ID3D11Texture2D *g_staging;
static std::atomic<bool> g_quit;
static ID3D11Device *g_dev;
static bool Resize(UINT w) {
  D3D11_TEXTURE2D_DESC td = {w};
  ID3D11Texture2D *t;
  if (FAILED(g_dev->CreateTexture2D(&td, 0, &t))) return false;
  g_staging = t;
  return true;
}
static void CALLBACK OnTimer(void *, BOOLEAN) { Resize(2); }
static void Shutdown() { SAFE_RELEASE(g_staging); }
void Run(ID3D11Device *d, ID3D11DeviceContext *c, ID3D11Texture2D *src) {
  g_dev = d;
  if (!Resize(1) || !Resize(2)) return;
  HANDLE t;
  CreateTimerQueueTimer(&t, 0, OnTimer, 0, 10, 10, 0);
  for (int i = 0; i < 100; i++) c->CopyResource(g_staging, src);
  DeleteTimerQueueTimer(0, t, INVALID_HANDLE_VALUE);
  Shutdown();
}
