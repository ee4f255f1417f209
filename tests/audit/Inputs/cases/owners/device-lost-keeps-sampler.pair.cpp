#include <windows.h>
#include <d3d11_1.h>
#include <dxgi1_2.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
class Renderer {
public:
    Renderer() { CreateDeviceResources(); }
    void CreateDeviceResources() {
        D3D11CreateDevice(nullptr, D3D_DRIVER_TYPE_HARDWARE, nullptr, 0, nullptr, 0, D3D11_SDK_VERSION,
                          m_device.GetAddressOf(), nullptr, m_context.GetAddressOf());
        D3D11_SAMPLER_DESC sd = {};
        m_device->CreateSamplerState(&sd, m_sampler.GetAddressOf()); // BUG(m_sampler)
        D3D11_BUFFER_DESC bd = { 256, D3D11_USAGE_DEFAULT, D3D11_BIND_CONSTANT_BUFFER };
        m_device->CreateBuffer(&bd, nullptr, m_constants.GetAddressOf());
    }
    void Present(IDXGISwapChain* chain) {
        HRESULT hr = chain->Present(1, 0);
        if (hr == DXGI_ERROR_DEVICE_REMOVED || hr == DXGI_ERROR_DEVICE_RESET)
            OnDeviceLost();
    }
private:
    void OnDeviceLost() {
        m_constants.Reset();
        m_sampler.Reset(); // NEEDED
        m_context.Reset();
        m_device.Reset();
        CreateDeviceResources();
    }
    ComPtr<ID3D11Device> m_device;
    ComPtr<ID3D11DeviceContext> m_context;
    ComPtr<ID3D11SamplerState> m_sampler;
    ComPtr<ID3D11Buffer> m_constants;
};
