// REFUSED(staging): would be released while a pointer into it
#include <d3d11.h>
#include <string.h>
void Read(ID3D11Device* dev, ID3D11DeviceContext* ctx, ID3D11Texture2D* src, void* dst)
{
    D3D11_TEXTURE2D_DESC desc;
    src->GetDesc(&desc);
    D3D11_MAPPED_SUBRESOURCE mapped = {};
    if (FAILED(ctx->Map(src, 0, D3D11_MAP_READ, 0, &mapped)))
    {
        ID3D11Texture2D* staging = nullptr;
        if (FAILED(dev->CreateTexture2D(&desc, nullptr, &staging)))
            return;
        ctx->CopyResource(staging, src);
        ctx->Map(staging, 0, D3D11_MAP_READ, 0, &mapped);
    }
    memcpy(dst, mapped.pData, mapped.RowPitch);
}
