// BECOMES: #if (_WIN64) || defined(_WIN32) #include <wrl/client.h> #endif #ifdef _WIN32 void ProbeA() { Microsoft
// BECOMES: void ProbeB() { Microsoft
#include "platform.h"
#ifdef _WIN32
void ProbeA() {
  IDXGIFactory1 *factory = nullptr;
  if (FAILED(CreateDXGIFactory1(IID_PPV_ARGS(&factory))))
    return;
  factory->Release();
}
#endif
#if _WIN64
void ProbeB() {
  IDXGIFactory1 *factory = nullptr;
  if (FAILED(CreateDXGIFactory1(IID_PPV_ARGS(&factory))))
    return;
  factory->Release();
}
#endif
