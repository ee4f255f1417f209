#pragma once
#include <windows.h>
#include <d3d11_1.h>
#include <dxgi1_4.h>
#include <stdio.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
class OSD {
public:
    static bool Create(ID3D11Device* dev);
    static void Destroy();
    static OSD* Get() { return s_instance; }
    void Draw(ID3D11DeviceContext* ctx);
private:
    static OSD* s_instance; // BUG(s_instance|OSD|m_quad)
    ComPtr<ID3D11Buffer> m_quad;
};
