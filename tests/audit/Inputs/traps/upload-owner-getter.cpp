// REFUSED(r): leaks and is lent out, so a borrower may outlive its owner
#include "traps.h"
#include <memory>
class Upload {
  ID3D12Resource *r = nullptr;

public:
  Upload(ID3D12Device *d) {
    d->CreateCommittedResource(NULL, D3D12_HEAP_FLAG_NONE, NULL,
                               D3D12_RESOURCE_STATE_COMMON, NULL,
                               IID_PPV_ARGS(&r));
  }
  ID3D12Resource *Get() { return r; }
};
static void Load(ID3D12Device *d, ID3D12GraphicsCommandList *l,
                 ID3D12CommandQueue *q, ID3D12Resource *dst) {
  auto u = std::make_unique<Upload>(d);
  std::unique_ptr<int> z;
  l->CopyResource(dst, u->Get());
  l->Close();
  q->ExecuteCommandLists(1, (ID3D12CommandList **)&l);
}
void Run(ID3D12Device *d, ID3D12GraphicsCommandList *l, ID3D12CommandQueue *q) {
  Load(d, l, q, nullptr);
}
