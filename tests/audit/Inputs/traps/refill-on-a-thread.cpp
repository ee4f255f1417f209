// Another thread may be using the old object.
// REFUSED(ps): leaks and is lent out
// BECOMES: ComPtr<ID3D11PixelShader> fresh;
#include <d3d11.h>
#include <thread>
#include <atomic>
#include <mutex>
static ID3D11PixelShader *ps;
static std::atomic<bool> quit;
bool Changed();
static void Reload(ID3D11Device *d) {
  ID3D11PixelShader *fresh = nullptr;
  if (FAILED(d->CreatePixelShader("", 1, 0, &fresh)))
    return;
  ps = fresh;
}
static void Shutdown() {
  if (ps) {
    ps->Release();
    ps = nullptr;
  }
}
void Run(ID3D11Device *d, ID3D11DeviceContext *c) {
  Reload(d);
  std::thread t([d] {
    while (!quit)
      if (Changed())
        Reload(d);
  });
  for (int i = 0; i < 100; i++) {
    c->PSSetShader(ps, 0, 0);
    c->Draw(3, 0);
  }
  quit = true;
  t.join();
  Shutdown();
}
