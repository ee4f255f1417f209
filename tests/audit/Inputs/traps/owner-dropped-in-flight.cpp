// An owner is dropped without its teardown while the GPU uses its object.
// REFUSED(vb): leaks and is lent out
#include <d3d12.h>
#include <memory>
#include <vector>
void WaitIdle();
namespace {
struct Mesh {
  ID3D12Resource *vb = nullptr;
  void Init(ID3D12Device *d) {
    D3D12_HEAP_PROPERTIES hp = {};
    D3D12_RESOURCE_DESC rd = {};
    d->CreateCommittedResource(&hp, D3D12_HEAP_FLAG_NONE, &rd, D3D12_RESOURCE_STATE_COMMON, nullptr, IID_PPV_ARGS(&vb));
  }
  void Draw(ID3D12GraphicsCommandList *cl) {
    if (!vb)
      return;
    D3D12_VERTEX_BUFFER_VIEW v = {vb->GetGPUVirtualAddress(), 12, 4};
    cl->IASetVertexBuffers(0, 1, &v);
    cl->DrawInstanced(3, 1, 0, 0);
  }
  void Shutdown() {
    if (vb) {
      vb->Release();
      vb = nullptr;
    }
  }
};
} // namespace
void Run(ID3D12Device *d, ID3D12CommandQueue *q, ID3D12GraphicsCommandList *cl) {
  std::vector<std::unique_ptr<Mesh>> scene;
  for (int i = 0; i < 2; i++) {
    scene.push_back(std::make_unique<Mesh>());
    scene.back()->Init(d);
  }
  for (auto &m : scene)
    m->Draw(cl);
  cl->Close();
  ID3D12CommandList *l[] = {cl};
  q->ExecuteCommandLists(1, l);
  scene.pop_back();
  WaitIdle();
  for (auto &m : scene)
    m->Shutdown();
}
