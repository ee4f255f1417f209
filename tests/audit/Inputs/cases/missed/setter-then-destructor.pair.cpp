#include <d3d11.h>
#include <d3d12.h>
#include <dxgi1_4.h>
#include <windows.h>
class Texture {
  ID3D12Resource *res = nullptr; // BUG(res|back)
public:
  void Set(ID3D12Resource *r) { res = r; } // WRONG
  void Set(ID3D12Resource *r) { // NEEDED
    r->AddRef(); // NEEDED
    res = r; // NEEDED
  } // NEEDED
  ~Texture() {
    if (res)
      res->Release();
  }
};
void Run(IDXGISwapChain *s) {
  ID3D12Resource *back;
  if (FAILED(s->GetBuffer(0, IID_PPV_ARGS(&back))))
    return;
  {
    Texture t;
    t.Set(back);
  }
  back->Release();
}
