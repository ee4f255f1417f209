#include <d3d11.h>
#include <d3d12.h>
#include <dxgi1_4.h>
#include <windows.h>
struct App {
  ID3D12Device *dev = nullptr;
  void Init() {
    D3D12CreateDevice(nullptr, D3D_FEATURE_LEVEL_11_0, IID_PPV_ARGS(&dev));
  }
  void Quit() {
    if (dev)
      dev->Release();
    dev = nullptr;
  }
};
static LRESULT CALLBACK Proc(HWND w, UINT m, WPARAM a, LPARAM b) {
  if (m == WM_NCCREATE)
    SetWindowLongPtrW(w, GWLP_USERDATA,
                      (LONG_PTR)((CREATESTRUCTW *)b)->lpCreateParams);
  if (m == WM_DESTROY) {
    ((App *)GetWindowLongPtrW(w, GWLP_USERDATA))->Quit();
    PostQuitMessage(0);
  }
  return DefWindowProcW(w, m, a, b);
}
void Run(IDXGIAdapter *ad) {
  DXGI_ADAPTER_DESC k;
  ad->GetDesc(&k);
  App app;
  WNDCLASSW c = {};
  c.lpfnWndProc = Proc;
  c.lpszClassName = L"a";
  RegisterClassW(&c);
  HWND w = CreateWindowW(L"a", L"a", WS_OVERLAPPEDWINDOW | WS_VISIBLE, 0, 0, 9,
                         9, nullptr, nullptr, nullptr, &app);
  if (!w)
    return;
  app.Init();
  MSG m;
  while (GetMessageW(&m, nullptr, 0, 0))
    DispatchMessageW(&m);
}
