// REFUSED(errors): would be released here, but a call that
// BECOMES: ComPtr<ID3D12Fence> f
// The helper throws a pointer into the blob.
#include "traps.h"
struct CompileError {
  const char *text;
  CompileError(const char *t) : text(t) {}
};
[[noreturn]] static void Fail(const char *t) { throw CompileError(t); }
static void Build(ID3D12Device *dev) {
  ID3DBlob *errors = nullptr;
  ID3D12Fence *f = nullptr;
  if (FAILED(D3DCreateBlob(4, &errors)))
    return;
  if (FAILED(dev->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f))))
    Fail((const char *)errors->GetBufferPointer());
  errors->Release();
  f->Release();
}
void Run(ID3D12Device *dev) {
  try {
    Build(dev);
  } catch (const CompileError &e) {
    ((ID3DBlob *)e.text)->GetBufferSize();
  }
}
