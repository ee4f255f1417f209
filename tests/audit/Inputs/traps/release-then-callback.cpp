// REFUSED(resource): is still needed after its release or hand-over, when a
#include "traps.h"
#include <functional>
#include <set>
struct Texture {
  ID3D12Fence *resource = nullptr;
  std::function<void(Texture &)> onDestroyed;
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
void Run(ID3D12Device *device) {
  std::set<uintptr_t> states;
  Texture t;
  t.Init(device);
  if (t.resource)
    states.insert(1);
  t.onDestroyed = [&](Texture &x) {
    if (x.resource)
      states.erase(1);
  };
  t.Destroy();
  Log("%d", (int)states.size());
}
