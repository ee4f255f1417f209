// Correct: the private data keeps the pointer for Detach.
#include <d3d12.h>
#include <windows.h>

void Attach(ID3D12Device *d, ID3D12Object *o, const GUID &id) {
  ID3D12Fence *f;
  if (FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f))))
    return;
  if (FAILED(o->SetPrivateData(id, sizeof f, &f)))
    f->Release();
}
void Detach(ID3D12Object *o, const GUID &id) {
  ID3D12Fence *f;
  UINT size = sizeof f;
  if (FAILED(o->GetPrivateData(id, &size, &f)))
    return;
  o->SetPrivateData(id, 0, nullptr);
  f->Release();
}
