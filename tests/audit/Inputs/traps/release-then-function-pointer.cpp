// REFUSED(resource): is still needed after its release or hand-over, when a
#include "traps.h"
struct Texture {
  ID3D12Fence *resource = nullptr;
  void (*onDestroyed)(Texture &) = nullptr;
  void Init(ID3D12Device *device) {
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&resource));
  }
  void Destroy() {
    if (!resource)
      return;
    resource->Release();
    onDestroyed(*this);
    resource = nullptr;
  }
};
static void Forget(Texture &t) { Log("had one: %d", t.resource != nullptr); }
void Run(ID3D12Device *device) {
  Texture t;
  t.Init(device);
  t.onDestroyed = Forget;
  t.Destroy();
}
