#define COBJMACROS
#include <windows.h>
#include <d3d11_1.h>
#include <dxgi1_2.h>
#include <stddef.h>
#include <stdlib.h>
struct vo { ID3D11Buffer *vbo; ID3D11SamplerState *smp; ID3D11BlendState *blend; int w, h; };
static const size_t com_fields[] = { offsetof(struct vo, vbo), offsetof(struct vo, smp), offsetof(struct vo, blend) };
static void vo_release_objects(struct vo *vo)
{
    for (size_t i = 0; i < ARRAYSIZE(com_fields); i++) {
        IUnknown **slot = (IUnknown **)((char *)vo + com_fields[i]);
        if (*slot) IUnknown_Release(*slot);
        *slot = NULL;
    }
}
void vo_close(struct vo *vo) { vo_release_objects(vo); free(vo); }
struct vo *vo_open(ID3D11Device *dev)
{
    D3D11_BUFFER_DESC bd = {64}; D3D11_SAMPLER_DESC sd = {0}; D3D11_BLEND_DESC bl = {0};
    struct vo *vo = calloc(1, sizeof *vo);
    if (!vo) return NULL;
    if (FAILED(ID3D11Device_CreateBuffer(dev, &bd, NULL, &vo->vbo)) ||
        FAILED(ID3D11Device_CreateSamplerState(dev, &sd, &vo->smp)) ||
        FAILED(ID3D11Device_CreateBlendState(dev, &bl, &vo->blend))) {
        vo_close(vo);
        return NULL;
    }
    return vo;
}
