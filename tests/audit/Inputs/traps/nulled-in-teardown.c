// BECOMES: if (g->blob) ID3D10Blob_Release(g->blob); g->blob = NULL;
#define COBJMACROS
#include "traps.h"
struct gfx { ID3D12Fence *fence; ID3DBlob *blob; HANDLE event; };
struct gfx *gfx_open(ID3D12Device *device)
{
    struct gfx *g = calloc(1, sizeof *g);
    if (!g)
        return NULL;
    D3DCreateBlob(4, &g->blob);
    ID3D12Device_CreateFence(device, 0, 0, &IID_ID3D12Fence, (void **)&g->fence);
    return g;
}
void gfx_close(struct gfx *g)
{
    if (g->fence)
        ID3D12Fence_Release(g->fence);
    g->fence = NULL;
    g->blob = NULL;
}
