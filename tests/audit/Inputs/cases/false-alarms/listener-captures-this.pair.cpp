#include <d3d11.h>
#include <d3d12.h>
#include <dxgi1_4.h>
#include <functional>
#include <vector>
#include <windows.h>
struct Bus {
  std::vector<std::function<void()>> subs;
  void On(std::function<void()> f) { subs.push_back(std::move(f)); }
  void Emit() {
    for (auto &f : subs)
      f();
  }
};
struct View {
  ID3D11RenderTargetView *rtv = nullptr; // BUG(rtv)
  void Free() {
    if (rtv)
      rtv->Release();
    rtv = nullptr;
  }
  void Init(Bus &b) {} // WRONG
  void Init(Bus &b) { // NEEDED
    b.On([this] { Free(); }); // NEEDED
  } // NEEDED
  void Make(ID3D11Device *d, ID3D11Resource *r) {
    d->CreateRenderTargetView(r, nullptr, &rtv);
  }
};
void Run(ID3D11Device *d, ID3D11Resource *r) {
  Bus b;
  View v;
  v.Init(b);
  v.Make(d, r);
  b.Emit();
}
