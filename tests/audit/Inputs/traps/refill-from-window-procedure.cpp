// A key reloads the pipeline while frames are in flight.
// REFUSED(pso): leaks and is lent out
#include <d3d12.h>
#define SAFE_RELEASE(p) do { if (p) { (p)->Release(); (p) = nullptr; } } while (0)
void WaitIdle(void);
namespace {
struct Renderer {
  ID3D12Device *dev = nullptr;
  ID3D12PipelineState *pso = nullptr;
  bool ReloadPipeline() {
    D3D12_COMPUTE_PIPELINE_STATE_DESC pd = {};
    return SUCCEEDED(dev->CreateComputePipelineState(&pd, IID_PPV_ARGS(&pso)));
  }
  void Frame(ID3D12CommandQueue *q, ID3D12GraphicsCommandList *cl) {
    cl->SetPipelineState(pso);
    cl->Dispatch(1, 1, 1);
    cl->Close(); ID3D12CommandList *l[] = {cl}; q->ExecuteCommandLists(1, l);
  }
  ~Renderer() {
    WaitIdle();
    SAFE_RELEASE(pso);
  }
};
Renderer *g_r;
LRESULT CALLBACK WndProc(HWND h, UINT m, WPARAM w, LPARAM l) {
  if (m == WM_KEYDOWN && w == VK_F5)
    g_r->ReloadPipeline();
  return DefWindowProcA(h, m, w, l);
}
} // namespace
void Run(ID3D12Device *d, ID3D12CommandQueue *q, ID3D12GraphicsCommandList *cl) {
  g_r = new Renderer;
  g_r->dev = d;
  WNDCLASSA wc = {0, WndProc};
  wc.lpszClassName = "w";
  RegisterClassA(&wc);
  CreateWindowA("w", "", WS_VISIBLE, 0, 0, 64, 64, 0, 0, 0, 0);
  if (g_r->ReloadPipeline())
    for (MSG msg = {}; msg.message != WM_QUIT;) {
      if (PeekMessageA(&msg, 0, 0, 0, PM_REMOVE))
        DispatchMessageA(&msg);
      else
        g_r->Frame(q, cl);
    }
  delete g_r;
}
