// The teardown releases only a blob, and its caller waits for the GPU afterwards.
// REFUSED(g_pso): would be released at exit
#include <d3d12.h>
#define SAFE_RELEASE(p) do { if (p) { (p)->Release(); (p) = nullptr; } } while (0)
void WaitIdle(void);
#include <d3dcompiler.h>
static ID3DBlob *g_code;
static ID3D12PipelineState *g_pso;
static bool Init(ID3D12Device *d) {
  if (FAILED(D3DReadFileToBlob(L"a.cso", &g_code))) return false;
  D3D12_COMPUTE_PIPELINE_STATE_DESC pd = {};
  return SUCCEEDED(d->CreateComputePipelineState(&pd, IID_PPV_ARGS(&g_pso)));
}
static void Frame(ID3D12CommandQueue *q, ID3D12GraphicsCommandList *cl) {
  cl->SetPipelineState(g_pso);
  cl->Dispatch(1, 1, 1);
  cl->Close(); ID3D12CommandList *l[] = {cl}; q->ExecuteCommandLists(1, l);
}
static void Shutdown() { SAFE_RELEASE(g_code); }
void Run(ID3D12Device *d, ID3D12CommandQueue *q, ID3D12GraphicsCommandList *cl, ID3D12Fence *f) {
  if (!Init(d)) return;
  Frame(q, cl);
  Shutdown();
  q->Signal(f, 1);
  f->SetEventOnCompletion(1, nullptr);
}
