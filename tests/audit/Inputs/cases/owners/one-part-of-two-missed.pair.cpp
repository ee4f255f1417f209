// BUG(result)
#include <d3d12.h>
struct Buffers {
  ID3D12Fence *scratch = nullptr, *result = nullptr;
};
struct Scene {
  Buffers top, bottom;
};
static void Make(ID3D12Device *device, ID3D12Fence **out) {
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(out));
}
static void Drop(ID3D12Fence *&fence) {
  if (fence)
    fence->Release();
  fence = nullptr;
}
class App {
public:
  void Init(ID3D12Device *device) {
    Make(device, &scene.top.scratch);
    Make(device, &scene.top.result);
    Make(device, &scene.bottom.scratch);
    Make(device, &scene.bottom.result);
  }
  void Cleanup() {
    Drop(scene.top.scratch);
    Drop(scene.top.result);
    Drop(scene.bottom.scratch);
    Drop(scene.bottom.result); // NEEDED
  }

private:
  Scene scene;
};
