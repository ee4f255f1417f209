#include <windows.h>
#include <d3d11_1.h>
#include <dxgi1_4.h>
#include <stdio.h>
#define SAFE_RELEASE(p) do { if (p) { (p)->Release(); (p) = nullptr; } } while (0)
class Blitter {
    ID3D11SamplerState* m_point = nullptr;  // owned
    ID3D11SamplerState* m_linear = nullptr; // borrowed: the device's private data keeps it
    static ID3D11SamplerState* MakeSampler(ID3D11Device* dev, D3D11_FILTER f, const GUID* parkAs) {
        D3D11_SAMPLER_DESC sd = {f, D3D11_TEXTURE_ADDRESS_CLAMP, D3D11_TEXTURE_ADDRESS_CLAMP, D3D11_TEXTURE_ADDRESS_CLAMP};
        ID3D11SamplerState* s = nullptr;
        if (FAILED(dev->CreateSamplerState(&sd, &s))) return nullptr;
        if (parkAs) {
            HRESULT hr = dev->SetPrivateDataInterface(*parkAs, s);
            s->Release();
            if (FAILED(hr)) return nullptr;
        }
        return s;
    }
public:
    Blitter(ID3D11Device* dev, const GUID& tag) {
        m_point = MakeSampler(dev, D3D11_FILTER_MIN_MAG_MIP_POINT, nullptr);
        m_linear = MakeSampler(dev, D3D11_FILTER_MIN_MAG_MIP_LINEAR, &tag);
    }
    Blitter(const Blitter&) = delete;
    ~Blitter() { SAFE_RELEASE(m_point); }
    void Bind(ID3D11DeviceContext* c, bool smooth) { c->PSSetSamplers(0, 1, smooth ? &m_linear : &m_point); }
};
