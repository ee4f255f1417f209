// An owner ends without its teardown, and a command still refers to its object.
// REFUSED(pso): leaks and is lent out
#include <d3d12.h>
#include <memory>
void WaitIdle();
namespace {
struct Pass {
  ID3D12PipelineState *pso = nullptr;
  void Init(ID3D12Device *d) {
    D3D12_COMPUTE_PIPELINE_STATE_DESC pd = {};
    d->CreateComputePipelineState(&pd, IID_PPV_ARGS(&pso));
  }
  void Record(ID3D12GraphicsCommandList *cl) {
    cl->SetPipelineState(pso);
    cl->Dispatch(1, 1, 1);
  }
  void Shutdown() {
    if (pso) {
      pso->Release();
      pso = nullptr;
    }
  }
};
} // namespace
static void Bake(ID3D12Device *d, ID3D12GraphicsCommandList *cl) {
  auto p = std::make_unique<Pass>();
  p->Init(d);
  p->Record(cl);
}
void Run(ID3D12Device *d, ID3D12CommandQueue *q, ID3D12GraphicsCommandList *cl) {
  Pass main;
  main.Init(d);
  Bake(d, cl);
  main.Record(cl);
  cl->Close();
  ID3D12CommandList *l[] = {cl};
  q->ExecuteCommandLists(1, l);
  WaitIdle();
  main.Shutdown();
}
