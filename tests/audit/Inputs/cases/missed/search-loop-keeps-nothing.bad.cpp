// The search has succeeded where the second test returns.
#include <d3d12.h>
bool Wanted();
void Run() {
  const D3D_FEATURE_LEVEL levels[] = {D3D_FEATURE_LEVEL_12_0,
                                      D3D_FEATURE_LEVEL_11_0};
  ID3D12Device *device = nullptr; // BUG(device)
  int i;
  for (i = 0; i < 2; ++i)
    if (SUCCEEDED(D3D12CreateDevice(nullptr, levels[i], IID_PPV_ARGS(&device))))
      break;
  if (i == 2 || !Wanted())
    return;
  device->Release();
}
