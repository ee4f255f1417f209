// PROJECT: .
// BECOMES: *buffer.GetAddressOf() = Make();
#include <d3d11.h>
ID3D11Buffer* Make();
void Use()
{
    ID3D11Buffer* buffer = Make();
    buffer->SetEvictionPriority(0);
    buffer->Release();
}
ID3D11Device* g_device;
ID3D11Buffer* Make()
{
    D3D11_BUFFER_DESC desc = {};
    ID3D11Buffer* made = nullptr;
    g_device->CreateBuffer(&desc, nullptr, &made);
    return made;
}
