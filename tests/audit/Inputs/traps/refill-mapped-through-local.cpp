// The old object is still mapped, and is read after the refill.
// REFUSED(g_buf): leaks and is lent out
// BECOMES: ComPtr<ID3D12Resource> b;
#include <d3d12.h>
#include <string.h>
static ID3D12Resource *g_buf;
static void *g_cpu;
static UINT g_size;
static void Resize(ID3D12Device *d, UINT n) {
  D3D12_HEAP_PROPERTIES hp = {};
  D3D12_RESOURCE_DESC rd = {};
  rd.Width = n;
  ID3D12Resource *b = nullptr;
  if (FAILED(d->CreateCommittedResource(&hp, D3D12_HEAP_FLAG_NONE, &rd, D3D12_RESOURCE_STATE_COMMON, nullptr, IID_PPV_ARGS(&b))))
    return;
  void *cpu = nullptr;
  b->Map(0, nullptr, &cpu);
  g_buf = b;
  if (g_cpu)
    memcpy(cpu, g_cpu, g_size);
  g_cpu = cpu;
  g_size = n;
}
static void Shutdown() {
  if (g_buf) {
    g_buf->Release();
    g_buf = nullptr;
  }
}
void Run(ID3D12Device *d) {
  Resize(d, 16);
  Resize(d, 32);
  Shutdown();
}
