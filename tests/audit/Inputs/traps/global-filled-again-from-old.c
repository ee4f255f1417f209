// REFUSED(depth): is lost where no release
#define COBJMACROS
#include <d3d11.h>
static ID3D11Texture2D *depth;
static D3D11_TEXTURE2D_DESC *LikeTheOld(D3D11_TEXTURE2D_DESC *desc) { if (depth) ID3D11Texture2D_GetDesc(depth, desc); return desc; }
void Resize(ID3D11Device *dev, UINT w, UINT h)
{
    D3D11_TEXTURE2D_DESC desc = {w, h};
    ID3D11Device_CreateTexture2D(dev, LikeTheOld(&desc), NULL, &depth);
}
void Shutdown(void)
{
    if (depth) ID3D11Texture2D_Release(depth);
    depth = NULL;
}
void Run(ID3D11Device *dev) { Resize(dev, 1, 1); Resize(dev, 2, 2); Shutdown(); }
