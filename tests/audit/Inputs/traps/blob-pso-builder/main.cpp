// REFUSED(b): would be released here, but a call that it went to may still rely
#include "traps.h"
extern "C" void ReadBytes(const void *);
struct Pso {
  D3D12_SHADER_BYTECODE vs = {};
  void SetVertexShader(const void *p, size_t n) {
    vs = D3D12_SHADER_BYTECODE{p, n};
  }
  void Finalize() { ReadBytes(vs.pShaderBytecode); }
};
static void Configure(Pso &pso) {
  ID3DBlob *b = nullptr;
  if (FAILED(D3DCreateBlob(4, &b)))
    return;
  pso.SetVertexShader(b->GetBufferPointer(), b->GetBufferSize());
}
void Run() {
  Pso p;
  Configure(p);
  p.Finalize();
}
