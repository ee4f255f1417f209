// BECOMES: Microsoft::WRL::ComPtr<ID3D12ShaderReflection> reflection;
#include "traps.h"
#include <d3d12shader.h>
UINT CountInputs(const void *code, size_t size) {
  ID3D12ShaderReflection *reflection = nullptr;
  if (FAILED(D3DReflect(code, size, IID_ID3D12ShaderReflection,
                        (void **)&reflection)))
    return 0;
  D3D12_SHADER_DESC desc;
  reflection->GetDesc(&desc);
  return desc.InputParameters;
}
