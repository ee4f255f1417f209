#include <d3d11.h>
#include <d3d12.h>
#include <dxgi1_4.h>
#include <functional>
#include <windows.h>
struct Engine {
  std::function<void()> undo;
  IDXGIFactory1 *factory = nullptr;
  void Init() {
    if (FAILED(CreateDXGIFactory1(IID_PPV_ARGS(&factory))))
      return;
    undo = [this] { factory->Release(); };
  }
  void Cleanup() {
    if (undo)
      undo();
  }
};
void Run(ID3D12Device *d) {
  d->GetNodeCount();
  Engine e;
  e.Init();
  e.Cleanup();
}
