// BECOMES: Microsoft::WRL::ComPtr<ID3DBlob> errors;
#include <d3dcompiler.h>
#include <stdexcept>
void Compile(ID3DBlob** code)
{
    ID3DBlob* errors = nullptr;
    if (FAILED(D3DCompileFromFile(L"a.hlsl", nullptr, nullptr, "main", "ps_5_0", 0, 0, code, &errors)))
        throw std::runtime_error((const char*)errors->GetBufferPointer());
}
