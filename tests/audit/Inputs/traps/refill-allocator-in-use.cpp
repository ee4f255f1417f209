// The old allocator serves a list that may be running.
// REFUSED(g_al): leaks and is lent out
// BECOMES: ComPtr<ID3D12CommandAllocator> al;
#include <d3d12.h>
void WaitIdle();
static ID3D12GraphicsCommandList *g_cl;
static ID3D12CommandAllocator *g_al;
static void Recreate(ID3D12Device *d) {
  ID3D12CommandAllocator *al = nullptr;
  if (FAILED(d->CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT, IID_PPV_ARGS(&al))))
    return;
  d->CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, al, nullptr, IID_PPV_ARGS(&g_cl));
  g_al = al;
}
static void Submit(ID3D12CommandQueue *q) {
  g_cl->Dispatch(1, 1, 1);
  g_cl->Close();
  q->ExecuteCommandLists(1, (ID3D12CommandList **)&g_cl);
}
static void Shutdown() {
  WaitIdle();
  if (g_cl) {
    g_cl->Release();
    g_cl = nullptr;
  }
  if (g_al) {
    g_al->Release();
    g_al = nullptr;
  }
}
void Run(ID3D12Device *d, ID3D12CommandQueue *q) {
  Recreate(d);
  Submit(q);
  Recreate(d);
  Submit(q);
  Shutdown();
}
