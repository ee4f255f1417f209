// REFUSED(errors): would be released while a pointer into it is still in use
// BECOMES: ComPtr<ID3D12Fence> f
// The exception points into the blob.
#include "traps.h"
static void Build(ID3D12Device *dev) {
  ID3DBlob *errors = nullptr;
  ID3D12Fence *f = nullptr;
  if (FAILED(D3DCreateBlob(4, &errors)))
    return;
  if (FAILED(dev->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f))))
    throw (const char *)errors->GetBufferPointer();
  errors->Release();
  f->Release();
}
void Run(ID3D12Device *dev) {
  try {
    Build(dev);
  } catch (const char *e) {
    ((ID3DBlob *)e)->GetBufferSize();
  }
}
