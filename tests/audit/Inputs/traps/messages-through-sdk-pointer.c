// BECOMES: ID3D10Blob_Release(code); return 1;
#define COBJMACROS
#include "traps.h"
struct r { PFN_D3D12_SERIALIZE_ROOT_SIGNATURE serialize; ID3D12Device *device; };
int make(struct r *r, D3D12_ROOT_SIGNATURE_DESC *desc, ID3D12RootSignature **out)
{
    ID3DBlob *code;
    ID3DBlob *errors;
    HRESULT res = r->serialize(desc, 1, &code, &errors);
    if (FAILED(res)) {
        if (errors) {
            ID3D10Blob_Release(errors);
        }
        return 0;
    }
    res = ID3D12Device_CreateRootSignature(r->device, 0, ID3D10Blob_GetBufferPointer(code), ID3D10Blob_GetBufferSize(code), &IID_ID3D12RootSignature, (void **)out);
    if (FAILED(res)) {
        if (errors) {
            ID3D10Blob_Release(errors);
        }
        return 0;
    }
    return 1;
}
