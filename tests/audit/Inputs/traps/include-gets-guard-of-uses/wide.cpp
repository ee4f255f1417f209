// BECOMES: #include "platform.h" #include <wrl/client.h> void ProbeC() { Microsoft
// BECOMES: void ProbeD() { Microsoft
#include "platform.h"
void ProbeC() {
  IDXGIFactory1 *factory = nullptr;
  if (FAILED(CreateDXGIFactory1(IID_PPV_ARGS(&factory))))
    return;
  factory->Release();
}
#ifndef NDEBUG
void ProbeD() {
  IDXGIFactory1 *factory = nullptr;
  if (FAILED(CreateDXGIFactory1(IID_PPV_ARGS(&factory))))
    return;
  factory->Release();
}
#endif
