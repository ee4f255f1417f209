// BECOMES: if (code) ID3D10Blob_Release(code); code = fresh;
#define COBJMACROS
#include "traps.h"
static ID3DBlob *code;
static size_t replaced;
void swap_code(void)
{
    ID3DBlob *fresh = NULL;
    if (FAILED(D3DCreateBlob(4, &fresh)))
        return;
    if (code)
        replaced += ID3D10Blob_GetBufferSize(code);
    code = fresh;
}
void shut_down(void)
{
    if (code)
        ID3D10Blob_Release(code);
    code = NULL;
}
