// Unlike a compiler, the serializer of root signatures has messages only when it fails.
#include <d3d12.h>
struct Loader { PFN_D3D12_SERIALIZE_ROOT_SIGNATURE serialize; ID3D12Device *device; };
bool Make(Loader &loader, const D3D12_ROOT_SIGNATURE_DESC &desc, ID3D12RootSignature **out) {
  ID3DBlob *code, *errors; // BUG(errors)
  if (FAILED(loader.serialize(&desc, D3D_ROOT_SIGNATURE_VERSION_1, &code, &errors))) {
    if (errors) errors->Release(); // NEEDED
    return false;
  }
  HRESULT hr = loader.device->CreateRootSignature(0, code->GetBufferPointer(), code->GetBufferSize(), IID_PPV_ARGS(out));
  code->Release();
  return SUCCEEDED(hr);
}
