// REFUSED(tex): would be released here, but a call that it went to
// BECOMES: Microsoft::WRL::ComPtr<IDXGIResource> res;
#include <d3d11.h>
HANDLE MakeShared(ID3D11Device* dev, const D3D11_TEXTURE2D_DESC& desc)
{
    ID3D11Texture2D* tex = nullptr;
    if (FAILED(dev->CreateTexture2D(&desc, nullptr, &tex)))
        return nullptr;
    IDXGIResource* res = nullptr;
    HANDLE handle = nullptr;
    if (SUCCEEDED(tex->QueryInterface(IID_PPV_ARGS(&res)))) {
        res->GetSharedHandle(&handle);
        res->Release();
    }
    return handle;
}
