// REFUSED(left): would be released after its library is unloaded
// BECOMES: if (left) left->Release();
// The way round the release would leave a smart pointer full.
#include "traps.h"
#include <windows.h>
class Plugin {
public:
  void Open(ID3D12Device *device) {
    lost = device->GetNodeCount() == 0;
    library = LoadLibraryA("plugin.dll");
    device->CreateFence(0, {}, IID_PPV_ARGS(&fence));
    device->CreateFence(0, {}, IID_PPV_ARGS(&left));
  }
  ~Plugin() {
    if (lost) {
      FreeLibrary(library);
      return;
    }
    if (fence)
      fence->Release();
    FreeLibrary(library);
  }

private:
  ID3D12Fence *fence = nullptr;
  ID3D12Fence *left = nullptr;
  HMODULE library = nullptr;
  bool lost = false;
};
void Run(ID3D12Device *device) {
  Plugin plugin;
  plugin.Open(device);
}
