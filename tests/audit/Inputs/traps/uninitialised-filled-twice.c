// BECOMES: ID3DBlob *code = NULL;
// BECOMES: if (code) { ID3D10Blob_Release(code); code = NULL; } if (FAILED(D3DCreateBlob(2, &code)))
#define COBJMACROS
#include "traps.h"
int twice(void)
{
    ID3DBlob *code;
    if (FAILED(D3DCreateBlob(1, &code)))
        return 0;
    if (FAILED(D3DCreateBlob(2, &code)))
        return 0;
    ID3D10Blob_Release(code);
    return 1;
}
