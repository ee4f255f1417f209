// Correct: the type of a command list never changes.
#include <d3d12.h>
#define MK(x) d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&x))
void run(ID3D12Device *d, ID3D12GraphicsCommandList *l) {
  ID3D12Fence *f = nullptr;
  if (l->GetType() == D3D12_COMMAND_LIST_TYPE_COPY && FAILED(MK(f)))
    return;
  l->Close();
  if (l->GetType() == D3D12_COMMAND_LIST_TYPE_COPY)
    f->Release();
}
