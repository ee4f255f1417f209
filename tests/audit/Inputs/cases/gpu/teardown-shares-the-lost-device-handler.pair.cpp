// BUG(constants)
#include "gpu.h"

class Scene : Gpu {
  ComPtr<ID3D12Resource> constants;

public:
  ~Scene() { Drain(); }
  void Start(ID3D12Device4 *device, IDXGIFactory4 *factory, HWND window) {
    Make(device, factory, window);
    MakeBuffer(device, constants);
  }
  void Frame() {
    Drain();
    Open();
    list->SetGraphicsRootConstantBufferView(0, constants->GetGPUVirtualAddress());
    Show();
  }
  void OnDeviceLost() { constants.Reset(); }
  void OnDestroy() {
    Drain(); // NEEDED
    OnDeviceLost();
  }
};
