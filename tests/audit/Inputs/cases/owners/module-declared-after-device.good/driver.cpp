// The module is declared first, and so goes last.
#include "loader.h"

bool Driver::Start() {
  const auto createDevice = reinterpret_cast<PFN_D3D12_CREATE_DEVICE>(d3d12_.Find("D3D12CreateDevice"));
  return createDevice && SUCCEEDED(createDevice(nullptr, D3D_FEATURE_LEVEL_11_0, IID_PPV_ARGS(&device_)));
}

bool HaveD3D12() {
  Driver driver;
  return driver.Start();
}
