#include "material.h"
bool LoadAlbedo(ID3D11Device* dev, ID3D11Resource* image, Material& mat) {
    ID3D11ShaderResourceView* srv = nullptr;
    if (FAILED(dev->CreateShaderResourceView(image, nullptr, &srv))) return false;
    mat.SetTexture(0, srv);
    srv->Release();
    return true;
}
