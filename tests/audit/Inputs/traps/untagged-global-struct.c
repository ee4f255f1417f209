// BECOMES: ID3D10Blob_Release(g.text);
#define COBJMACROS
#include "traps.h"
static struct { ID3DBlob *code, *text; } g;
void start(void)
{
    D3DCreateBlob(1, &g.code);
    D3DCreateBlob(1, &g.text);
}
void shut_down(void)
{
    if (g.code)
        ID3D10Blob_Release(g.code);
    g.code = NULL;
}
