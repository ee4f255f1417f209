// BECOMES: ID3DBlob *first = NULL;
// BECOMES: if (FAILED(D3DCreateBlob(2, &second))) { if (first) ID3D10Blob_Release(first); goto out; }
// BECOMES: if (FAILED(D3DCreateBlob(3, &third))) { if (second) ID3D10Blob_Release(second); if (first) ID3D10Blob_Release(first); goto out; }
#define COBJMACROS
#include "traps.h"
int ladder(void)
{
    ID3DBlob *first;
    ID3DBlob *second = NULL, *third = NULL;
    int made = 0;
    if (FAILED(D3DCreateBlob(1, &first)))
        goto out;
    if (FAILED(D3DCreateBlob(2, &second)))
        goto out;
    if (FAILED(D3DCreateBlob(3, &third)))
        goto out;
    made = 1;
    ID3D10Blob_Release(third);
    ID3D10Blob_Release(second);
    ID3D10Blob_Release(first);
out:
    return made;
}
