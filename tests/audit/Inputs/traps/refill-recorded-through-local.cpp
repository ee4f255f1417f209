// A command refers to the old object, which was recorded through a local.
// REFUSED(g_up): leaks and is lent out
// BECOMES: ComPtr<ID3D12Resource> up;
#include <d3d12.h>
void WaitIdle();
static ID3D12Resource *g_up;
static void Reload(ID3D12Device *d, ID3D12GraphicsCommandList *cl, ID3D12Resource *dst) {
  D3D12_HEAP_PROPERTIES hp = {};
  D3D12_RESOURCE_DESC rd = {};
  ID3D12Resource *up = nullptr;
  if (FAILED(d->CreateCommittedResource(&hp, D3D12_HEAP_FLAG_NONE, &rd, D3D12_RESOURCE_STATE_COMMON, nullptr, IID_PPV_ARGS(&up))))
    return;
  cl->CopyResource(dst, up);
  g_up = up;
}
static void Shutdown() {
  if (g_up) {
    g_up->Release();
    g_up = nullptr;
  }
}
void Run(ID3D12Device *d, ID3D12CommandQueue *q, ID3D12GraphicsCommandList *cl, ID3D12Resource *a, ID3D12Resource *b) {
  Reload(d, cl, a);
  Reload(d, cl, b);
  cl->Close();
  ID3D12CommandList *l[] = {cl};
  q->ExecuteCommandLists(1, l);
  WaitIdle();
  Shutdown();
}
