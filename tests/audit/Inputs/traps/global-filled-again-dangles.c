// REFUSED(depth): may be unset, released or handed over
#define COBJMACROS
#include <d3d11.h>
static ID3D11Texture2D *depth;
void Resize(ID3D11Device *dev, UINT w, UINT h)
{
    D3D11_TEXTURE2D_DESC desc = {w, h};
    ID3D11Device_CreateTexture2D(dev, &desc, NULL, &depth);
}
void Shutdown(void)
{
    if (depth) ID3D11Texture2D_Release(depth);
}
void Run(ID3D11Device *dev) { Resize(dev, 1, 1); Resize(dev, 2, 2); Shutdown(); }
