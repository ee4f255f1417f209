// BECOMES: IDXGIAdapter1_GetDesc1(adapter, desc); IDXGIAdapter1_Release(adapter); }
#define COBJMACROS
#include <dxgi.h>
void name(DXGI_ADAPTER_DESC1 *desc)
{
    IDXGIFactory1 *factory;
    if (SUCCEEDED(CreateDXGIFactory1(&IID_IDXGIFactory1, (void **)&factory))) {
        IDXGIAdapter1 *adapter;
        if (SUCCEEDED(IDXGIFactory1_EnumAdapters1(factory, 0, &adapter))) {
            IDXGIAdapter1_GetDesc1(adapter, desc);
        }
        IDXGIFactory1_Release(factory);
    }
}
