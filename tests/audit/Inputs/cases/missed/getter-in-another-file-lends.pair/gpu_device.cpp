#include "gpu_device.h"

Device::~Device() {
  if (context)
    context->Release();
}

bool Device::Open() {
  return SUCCEEDED(D3D11CreateDevice(nullptr, D3D_DRIVER_TYPE_HARDWARE, nullptr,
                                     0, nullptr, 0, D3D11_SDK_VERSION, nullptr,
                                     nullptr, &context));
}

ID3D11DeviceContext *Device::Context() const { return context; }
