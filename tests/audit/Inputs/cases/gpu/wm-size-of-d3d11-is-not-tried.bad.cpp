// Fault: WM_SIZE resizes with the view held; the frame is drawn from the
// message loop.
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
ComPtr<ID3D11Device> dev;
ComPtr<ID3D11DeviceContext> ctx;
ComPtr<IDXGISwapChain> chain;
ComPtr<ID3D11RenderTargetView> rtv;
void MakeTarget() {
  ComPtr<ID3D11Texture2D> b;
  Check(chain->GetBuffer(0, IID_PPV_ARGS(&b)));
  Check(dev->CreateRenderTargetView(b.Get(), nullptr, &rtv));
}
LRESULT CALLBACK WndProc(HWND h, UINT m, WPARAM w, LPARAM l) {
  if (m == WM_SIZE && chain) {
    Check(chain->ResizeBuffers(0, 0, 0, DXGI_FORMAT_UNKNOWN, 0)); // BUG(rtv)
    MakeTarget();
  }
  return DefWindowProcW(h, m, w, l);
}
int WINAPI WinMain(HINSTANCE, HINSTANCE, LPSTR, int) {
  WNDCLASSW wc = {};
  wc.lpfnWndProc = WndProc;
  wc.lpszClassName = L"w";
  RegisterClassW(&wc);
  HWND hwnd = CreateWindowW(L"w", L"w", WS_OVERLAPPEDWINDOW, 0, 0, 800, 600,
                            nullptr, nullptr, nullptr, nullptr);
  DXGI_SWAP_CHAIN_DESC sd = {};
  sd.BufferCount = 2;
  sd.OutputWindow = hwnd;
  sd.Windowed = TRUE;
  sd.SampleDesc.Count = 1;
  sd.BufferDesc.Format = DXGI_FORMAT_R8G8B8A8_UNORM;
  sd.BufferUsage = DXGI_USAGE_RENDER_TARGET_OUTPUT;
  Check(D3D11CreateDeviceAndSwapChain(nullptr, D3D_DRIVER_TYPE_HARDWARE,
                                      nullptr, D3D11_CREATE_DEVICE_BGRA_SUPPORT,
                                      nullptr, 0, D3D11_SDK_VERSION, &sd,
                                      &chain, &dev, nullptr, &ctx));
  MakeTarget();
  MSG msg = {};
  while (msg.message != WM_QUIT)
    if (PeekMessageW(&msg, nullptr, 0, 0, PM_REMOVE)) {
      TranslateMessage(&msg);
      DispatchMessageW(&msg);
    } else {
      const float c[4] = {};
      ctx->ClearRenderTargetView(rtv.Get(), c);
      chain->Present(1, 0);
    }
  return 0;
}
