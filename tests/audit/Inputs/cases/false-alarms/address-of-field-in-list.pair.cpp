#include <d3d11.h>
#include <d3d12.h>
#include <dxgi1_4.h>
#include <vector>
#include <windows.h>
struct Gfx {
  std::vector<ID3D11RenderTargetView **> sized;
  ID3D11RenderTargetView *rtv = nullptr; // BUG(rtv)
  Gfx() {} // WRONG
  Gfx() { sized.push_back(&rtv); } // NEEDED
  void Free() {
    for (auto **p : sized)
      if (*p) {
        (*p)->Release();
        *p = nullptr;
      }
  }
  void Resize(ID3D11Device *d, ID3D11Resource *a) {
    Free();
    d->CreateRenderTargetView(a, nullptr, &rtv);
  }
  ~Gfx() { Free(); }
};
void Run(ID3D11Device *d, ID3D11Resource *a) {
  Gfx g;
  g.Resize(d, a);
  g.Resize(d, a);
}
