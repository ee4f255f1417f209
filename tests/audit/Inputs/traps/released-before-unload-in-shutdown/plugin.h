// BECOMES: left = nullptr; right = nullptr; fence.Reset();
// BECOMES: ComPtr<ID3D12Fence> left;
// BECOMES: ComPtr<ID3D12Fence> right;
// A field that leaks may be smart once it is released before the unload.
#include "traps.h"
#include <windows.h>
class Plugin {
public:
  void Open(ID3D12Device *device) {
    library = LoadLibraryA("plugin.dll");
    device->CreateFence(0, {}, IID_PPV_ARGS(&fence));
    device->CreateFence(0, {}, IID_PPV_ARGS(&left));
    device->CreateFence(0, {}, IID_PPV_ARGS(&right));
  }
  void Shutdown() {
    if (fence)
      fence->Release();
    fence = nullptr;
    FreeLibrary(library);
  }

private:
  ID3D12Fence *fence = nullptr;
  ID3D12Fence *left = nullptr;
  ID3D12Fence *right = nullptr;
  HMODULE library = nullptr;
};
