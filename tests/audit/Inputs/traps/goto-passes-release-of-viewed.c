// REFUSED(text): may be unset, released or handed over
#define COBJMACROS
#include "traps.h"
int report(int wanted)
{
    ID3DBlob *text = NULL;
    const char *message = "";
    if (FAILED(D3DCreateBlob(1, &text)))
        return 0;
    message = ID3D10Blob_GetBufferPointer(text);
    if (wanted)
        goto out;
    message = "";
    ID3D10Blob_Release(text);
out:
    Log(message);
    return 1;
}
