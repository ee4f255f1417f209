// Correct: the swap chain keeps its device alive, so the field only borrows it.
#include <d3d12.h>
#include <dxgi1_4.h>
struct R {
  ID3D12Device *dev = nullptr;
  void Hook(IDXGISwapChain *s) {
    if (!dev) {
      if (FAILED(s->GetDevice(IID_PPV_ARGS(&dev))))
        return;
      dev->Release();
    }
    dev->GetNodeCount();
  }
};
void run(IDXGISwapChain *s) {
  R r;
  r.Hook(s);
  r.Hook(s);
}
