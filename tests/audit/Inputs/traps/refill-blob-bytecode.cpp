// REFUSED(b): leaks and is lent out, so a borrower
// A second Compile would release the blob that a description points into.
#include "traps.h"
static void Use(D3D12_SHADER_BYTECODE c) {
  ((ID3DBlob *)c.pShaderBytecode)->GetBufferSize();
}
struct Compiler {
  ID3DBlob *b = nullptr;
  bool Compile() { return SUCCEEDED(D3DCreateBlob(4, &b)); }
  D3D12_SHADER_BYTECODE Code() const { return {b->GetBufferPointer(), 4}; }
  ~Compiler() {
    if (b)
      b->Release();
  }
};
void Build(Compiler &c) {
  if (!c.Compile())
    return;
  D3D12_SHADER_BYTECODE vs = c.Code();
  if (!c.Compile())
    return;
  D3D12_SHADER_BYTECODE ps = c.Code();
  Use(vs);
  Use(ps);
}
void Run(ID3D12Device *d) {
  Compiler c;
  Build(c);
}
