// REFUSED(blob): would be released after its library is unloaded
#define COBJMACROS
#include "traps.h"
static HMODULE library;
static ID3DBlob *blob;
void load(void)
{
    library = LoadLibraryA("d3dcompiler_47.dll");
    D3DCreateBlob(4, &blob);
}
void shut_down(void)
{
    FreeLibrary(library);
    blob = NULL;
}
