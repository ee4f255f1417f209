// REFUSED(r): leaks and is lent out, so a borrower may outlive its owner
#include "traps.h"
struct Mesh {
  ID3D12Resource *r = nullptr;
  D3D12_VERTEX_BUFFER_VIEW v{};
  void Load(ID3D12Device *d) {
    if (SUCCEEDED(d->CreateCommittedResource(NULL, D3D12_HEAP_FLAG_NONE, NULL,
                                             D3D12_RESOURCE_STATE_COMMON, NULL,
                                             IID_PPV_ARGS(&r))))
      v.BufferLocation = r->GetGPUVirtualAddress();
  }
};
static D3D12_VERTEX_BUFFER_VIEW Quad(ID3D12Device *d) {
  Mesh m;
  m.Load(d);
  return m.v;
}
void Run(ID3D12Device *d, ID3D12GraphicsCommandList *l) {
  auto v = Quad(d);

  l->IASetVertexBuffers(0, 1, &v);
  l->DrawInstanced(3, 1, 0, 0);
}
