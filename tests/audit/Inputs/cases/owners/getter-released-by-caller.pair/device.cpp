#include "device.h"
GraphicsDevice& GraphicsDevice::Instance() { static GraphicsDevice d; return d; }
bool GraphicsDevice::Open() {
    return SUCCEEDED(D3D11CreateDevice(nullptr, D3D_DRIVER_TYPE_HARDWARE, nullptr, 0, nullptr, 0, D3D11_SDK_VERSION, &m_device, nullptr, &m_context));
}
ID3D11Device* GraphicsDevice::GetDevice() const { return m_device.Get(); }
ID3D11DeviceContext* GraphicsDevice::GetImmediateContext() const { return m_context.Get(); }
