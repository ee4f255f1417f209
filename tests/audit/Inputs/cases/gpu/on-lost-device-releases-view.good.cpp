// Correct: the OnLostDevice / OnResetDevice pair of Direct3D 9 ports, called on
// a resize.
#include <windows.h>
#include <d3d11_1.h>
#include <d3d12.h>
#include <dxgi1_6.h>
#include <wrl/client.h>
#include <stdlib.h>
#include <assert.h>
using Microsoft::WRL::ComPtr;
inline void Check(HRESULT hr) {
  if (FAILED(hr))
    throw hr;
}
class Gfx {
  ComPtr<ID3D11Device> dev;
  ComPtr<ID3D11DeviceContext> ctx;
  ComPtr<IDXGISwapChain> chain;
  ComPtr<ID3D11RenderTargetView> rtv;
  void MakeTarget() {
    ComPtr<ID3D11Texture2D> b;
    Check(chain->GetBuffer(0, IID_PPV_ARGS(&b)));
    Check(dev->CreateRenderTargetView(b.Get(), nullptr, &rtv));
  }

public:
  void Init(HWND hwnd) {
    DXGI_SWAP_CHAIN_DESC sd = {};
    sd.BufferCount = 2;
    sd.OutputWindow = hwnd;
    sd.Windowed = TRUE;
    sd.SampleDesc.Count = 1;
    sd.BufferDesc.Format = DXGI_FORMAT_R8G8B8A8_UNORM;
    sd.BufferUsage = DXGI_USAGE_RENDER_TARGET_OUTPUT;
    Check(D3D11CreateDeviceAndSwapChain(
        nullptr, D3D_DRIVER_TYPE_HARDWARE, nullptr,
        D3D11_CREATE_DEVICE_BGRA_SUPPORT, nullptr, 0, D3D11_SDK_VERSION, &sd,
        &chain, &dev, nullptr, &ctx));
    MakeTarget();
  }
  void OnLostDevice() { rtv.Reset(); }
  void OnResetDevice() {
    Check(chain->ResizeBuffers(0, 0, 0, DXGI_FORMAT_UNKNOWN, 0));
    MakeTarget();
  }
};
Gfx g;
void Start(HWND hwnd) { g.Init(hwnd); }
void OnSize() {
  g.OnLostDevice();
  g.OnResetDevice();
}
