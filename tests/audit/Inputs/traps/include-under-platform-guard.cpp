// BECOMES: #include <dxgi.h> #include <wrl/client.h> #endif
#ifdef _WIN32
#include <dxgi.h>
#endif
#include <stdio.h>
void Probe() {
#ifdef _WIN32
  IDXGIFactory1 *factory = nullptr;
  if (FAILED(CreateDXGIFactory1(IID_PPV_ARGS(&factory))))
    return;
  factory->Release();
#endif
}
