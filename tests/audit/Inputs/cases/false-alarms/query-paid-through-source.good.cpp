// Each query's reference is given back through the pointer that was queried.
#include <d3d12.h>
#include <dxgi1_5.h>

struct Proxy {
  IDXGISwapChain *inner;
  IDXGISwapChain1 *v1 = nullptr;
  IDXGISwapChain2 *v2 = nullptr;

  ~Proxy() {}
  explicit Proxy(IDXGISwapChain *adopted) : inner(adopted) {
    if (SUCCEEDED(inner->QueryInterface(IID_PPV_ARGS(&v1))))
      inner->Release();
    if (SUCCEEDED(inner->QueryInterface(IID_PPV_ARGS(&v2))))
      inner->Release();
  }
  void Close() { inner->Release(); }
};
