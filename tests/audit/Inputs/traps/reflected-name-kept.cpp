// REFUSED(reflection): would be released while a pointer into it
#include <d3d11.h>
#include <d3d11shader.h>
#include <d3dcompiler.h>
void GetElement(ID3DBlob* code, D3D11_INPUT_ELEMENT_DESC& element)
{
    ID3D11ShaderReflection* reflection = nullptr;
    if (FAILED(D3DReflect(code->GetBufferPointer(), code->GetBufferSize(), IID_ID3D11ShaderReflection, (void**)&reflection)))
        return;
    D3D11_SIGNATURE_PARAMETER_DESC param;
    reflection->GetInputParameterDesc(0, &param);
    element.SemanticName = param.SemanticName;
}
