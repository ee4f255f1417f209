#include "factory.h"
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
ID3D12RootSignature* BuildRootSignature(ID3D12Device* device, const D3D12_ROOT_SIGNATURE_DESC& desc) {
    ComPtr<ID3DBlob> blob, errors;
    if (FAILED(D3D12SerializeRootSignature(&desc, D3D_ROOT_SIGNATURE_VERSION_1, &blob, &errors))) return nullptr;
    ComPtr<ID3D12RootSignature> rs;
    device->CreateRootSignature(0, blob->GetBufferPointer(), blob->GetBufferSize(), IID_PPV_ARGS(&rs));
    return rs.Detach();
}
// FINE(layouts)
