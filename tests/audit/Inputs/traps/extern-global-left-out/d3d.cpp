// BECOMES: if (buffer) { buffer->Release(); buffer = nullptr; }
#include "d3d.h"
ID3D11Device *dev;
ID3D11Buffer *buffer;
void InitD3D()
{
    D3D11_BUFFER_DESC desc = {};
    D3D11CreateDevice(0, D3D_DRIVER_TYPE_HARDWARE, 0, 0, 0, 0, D3D11_SDK_VERSION, &dev, 0, 0);
    dev->CreateBuffer(&desc, 0, &buffer);
}
void CleanD3D()
{
    dev->Release();
}
