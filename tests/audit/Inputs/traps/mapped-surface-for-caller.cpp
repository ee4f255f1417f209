// REFUSED(surface): would be released while a pointer into it
#include <d3d11.h>
bool Pixels(ID3D11Device* dev, const D3D11_TEXTURE2D_DESC& desc, DXGI_MAPPED_RECT* rect)
{
    ID3D11Texture2D* tex = nullptr;
    if (FAILED(dev->CreateTexture2D(&desc, nullptr, &tex)))
        return false;
    IDXGISurface* surface = nullptr;
    HRESULT hr = tex->QueryInterface(IID_PPV_ARGS(&surface));
    tex->Release();
    if (FAILED(hr))
        return false;
    hr = surface->Map(rect, DXGI_MAP_READ);
    return SUCCEEDED(hr);
}
