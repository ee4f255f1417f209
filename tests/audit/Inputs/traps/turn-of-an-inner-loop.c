// BECOMES: IDXGIOutput_Release(output); output = NULL; continue;
#define COBJMACROS
#include <dxgi.h>
int count(IDXGIAdapter *adapter)
{
    IDXGIOutput *output;
    int n = 0;
    for (UINT pass = 0; pass < 2; pass++) {
        UINT i = 0;
        while (IDXGIAdapter_EnumOutputs(adapter, i++, &output) == S_OK) {
            DXGI_OUTPUT_DESC desc;
            IDXGIOutput_GetDesc(output, &desc);
            if (!desc.AttachedToDesktop)
                continue;
            n++;
            IDXGIOutput_Release(output);
        }
    }
    return n;
}
