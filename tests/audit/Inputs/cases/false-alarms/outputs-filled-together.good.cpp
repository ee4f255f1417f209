// A helper fills both outputs or neither, so a test of one speaks for the other.
#include <d3d11.h>
#include <atlcomcli.h>
#include <initializer_list>
static void create(D3D_DRIVER_TYPE t, ID3D11Device** d, ID3D11DeviceContext** c) {
    for (D3D_FEATURE_LEVEL fl : {D3D_FEATURE_LEVEL_11_1, D3D_FEATURE_LEVEL_11_0})
        if (SUCCEEDED(D3D11CreateDevice(nullptr, t, 0, 0, &fl, 1, D3D11_SDK_VERSION, d, nullptr, c)))
            break;
}
void init() {
    CComPtr<ID3D11Device> dev;
    CComPtr<ID3D11DeviceContext> ctx;
    for (int i = 0; i < 2 && !dev; ++i)
        create(i ? D3D_DRIVER_TYPE_WARP : D3D_DRIVER_TYPE_HARDWARE, &dev, &ctx);
}
