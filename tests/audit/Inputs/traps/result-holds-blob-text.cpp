// REFUSED(errors): would be released while a pointer into it
// BECOMES: ComPtr<ID3D12Fence> f
// The result of a failure points into the blob.
#include "traps.h"
struct Status {
  HRESULT hr;
  const char *text;
};
static Status Build(ID3D12Device *dev) {
  ID3DBlob *errors = nullptr;
  ID3D12Fence *f = nullptr;
  if (FAILED(D3DCreateBlob(4, &errors)))
    return {};
  if (FAILED(dev->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f))))
    return {E_FAIL, (const char *)errors->GetBufferPointer()};
  errors->Release();
  f->Release();
  return {};
}
void Run(ID3D12Device *dev) {
  Status e = Build(dev);
  if (e.text)
    ((ID3DBlob *)e.text)->GetBufferSize();
}
