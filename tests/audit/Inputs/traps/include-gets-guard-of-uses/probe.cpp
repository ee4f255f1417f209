// BECOMES: #if defined(_WIN32) #include <wrl/client.h> #endif
#include "platform.h"
void Probe() {
#if defined(_WIN32)
  IDXGIFactory1 *factory = nullptr;
  if (FAILED(CreateDXGIFactory1(IID_PPV_ARGS(&factory))))
    return;
  factory->Release();
#endif
}
