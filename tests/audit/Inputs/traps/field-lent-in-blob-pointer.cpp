// REFUSED(blob): would be released here, but a call that it went to may still
#include "traps.h"
struct Shader {
  ID3DBlob *blob = nullptr;
  bool Load() { return SUCCEEDED(D3DCreateBlob(4, &blob)); }
  D3D12_SHADER_BYTECODE Code() const { return {blob->GetBufferPointer(), 4}; }
};
void Run(ID3D12CommandQueue *queue) {
  D3D12_SHADER_BYTECODE code;
  {
    Shader s;
    if (!s.Load())
      return;
    code = s.Code();
  }
  // In the fake, a blob stands for its own memory.
  queue->Signal((ID3D12Fence *)code.pShaderBytecode, 1);
}
