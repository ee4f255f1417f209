// Descriptors are copied from the old heap after the refill.
// REFUSED(g_heap): leaks and is lent out
// BECOMES: ComPtr<ID3D12DescriptorHeap> h;
#include <d3d12.h>
static ID3D12DescriptorHeap *g_heap;
static D3D12_CPU_DESCRIPTOR_HANDLE g_start;
static UINT g_count;
static void Resize(ID3D12Device *d, UINT n) {
  D3D12_DESCRIPTOR_HEAP_DESC hd = {D3D12_DESCRIPTOR_HEAP_TYPE_RTV, n};
  ID3D12DescriptorHeap *h = nullptr;
  if (FAILED(d->CreateDescriptorHeap(&hd, IID_PPV_ARGS(&h))))
    return;
  D3D12_CPU_DESCRIPTOR_HANDLE start = h->GetCPUDescriptorHandleForHeapStart();
  g_heap = h;
  if (g_count)
    d->CopyDescriptorsSimple(g_count, start, g_start, hd.Type);
  g_start = start;
  g_count = n;
}
static void Shutdown() {
  if (g_heap) {
    g_heap->Release();
    g_heap = nullptr;
  }
}
void Run(ID3D12Device *d) {
  Resize(d, 16);
  Resize(d, 32);
  Shutdown();
}
