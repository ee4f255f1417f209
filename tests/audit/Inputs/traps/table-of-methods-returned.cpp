// REFUSED(ctx): would be released here, but a call that it went to
#include <d3d11.h>
void** ContextVTable()
{
    ID3D11DeviceContext* ctx = nullptr;
    if (FAILED(D3D11CreateDevice(0, D3D_DRIVER_TYPE_HARDWARE, 0, 0, 0, 0, D3D11_SDK_VERSION, 0, 0, &ctx)))
        return nullptr;
    void** table = *(void***)ctx;
    return table;
}
