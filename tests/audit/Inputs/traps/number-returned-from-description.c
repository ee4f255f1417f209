// BECOMES: ID3D11Texture2D_Release(tex); return desc.Width;
#define COBJMACROS
#include <d3d11.h>
UINT width(IDXGISwapChain *swap)
{
    ID3D11Texture2D *tex;
    D3D11_TEXTURE2D_DESC desc;
    if (FAILED(IDXGISwapChain_GetBuffer(swap, 0, &IID_ID3D11Texture2D, (void **)&tex)))
        return 0;
    ID3D11Texture2D_GetDesc(tex, &desc);
    return desc.Width;
}
