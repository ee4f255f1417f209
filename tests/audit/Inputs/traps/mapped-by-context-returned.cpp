// REFUSED(staging): would be released while a pointer into it
#include <d3d11.h>
bool MapNew(ID3D11Device* dev, ID3D11DeviceContext* ctx, const D3D11_TEXTURE2D_DESC& desc, void** pixels)
{
    ID3D11Texture2D* staging = nullptr;
    if (FAILED(dev->CreateTexture2D(&desc, nullptr, &staging)))
        return false;
    D3D11_MAPPED_SUBRESOURCE mapped = {};
    HRESULT hr = ctx->Map(staging, 0, D3D11_MAP_READ, 0, &mapped);
    *pixels = mapped.pData;
    return SUCCEEDED(hr);
}
