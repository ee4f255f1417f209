// A hook makes a new allocator for each frame, and waits for none.
// REFUSED(alloc): leaks and is lent out
#include <dxgi1_4.h>
#include <d3d12.h>
#define SAFE_RELEASE(p) do { if (p) { (p)->Release(); (p) = nullptr; } } while (0)
void WaitIdle(void);
namespace {
struct Overlay {
  ID3D12Device *dev = nullptr;
  ID3D12CommandQueue *q = nullptr;
  ID3D12GraphicsCommandList *cl = nullptr;
  ID3D12CommandAllocator *alloc = nullptr;
  void BeginFrame() {
    if (FAILED(dev->CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT, IID_PPV_ARGS(&alloc))))
      return;
    cl->Reset(alloc, nullptr);
    cl->DrawInstanced(3, 1, 0, 0);
    cl->Close(); ID3D12CommandList *l[] = {cl}; q->ExecuteCommandLists(1, l);
  }
  ~Overlay() { WaitIdle(); SAFE_RELEASE(alloc); }
};
Overlay *g_overlay;
HRESULT(WINAPI *oPresent)(IDXGISwapChain *, UINT, UINT);
HRESULT WINAPI hkPresent(IDXGISwapChain *s, UINT a, UINT b) { g_overlay->BeginFrame(); return oPresent(s, a, b); }
}
int MH_CreateHook(void *, void *, void **);
void Install(ID3D12Device *d, ID3D12CommandQueue *q, ID3D12GraphicsCommandList *cl, void *target) { g_overlay = new Overlay; g_overlay->dev = d; g_overlay->q = q; g_overlay->cl = cl; MH_CreateHook(target, (void *)hkPresent, (void **)&oPresent); }
void Remove() { delete g_overlay; }
