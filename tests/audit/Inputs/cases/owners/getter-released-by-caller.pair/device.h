#pragma once
#include <windows.h>
#include <d3d11_1.h>
#include <dxgi1_2.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
class GraphicsDevice {
public:
    static GraphicsDevice& Instance();
    bool Open();
    ID3D11Device* GetDevice() const;
    ID3D11DeviceContext* GetImmediateContext() const;
private:
    ComPtr<ID3D11Device> m_device;
    ComPtr<ID3D11DeviceContext> m_context;
};
