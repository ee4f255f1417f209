// REFUSED(reader): would be released here, but a call that it went to
#include <d3d12.h>
bool Parse(const void* data, size_t size, D3D12_ROOT_SIGNATURE_DESC* out)
{
    ID3D12RootSignatureDeserializer* reader = nullptr;
    if (FAILED(D3D12CreateRootSignatureDeserializer(data, size, IID_PPV_ARGS(&reader))))
        return false;
    *out = *reader->GetRootSignatureDesc();
    return true;
}
