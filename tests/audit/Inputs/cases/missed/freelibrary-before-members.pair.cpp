// The destructor's body unloads the library, and the ComPtr member is released after it.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

class Runtime {
public:
  Runtime() : library_(LoadLibraryW(L"d3d12.dll")) {
    if (!library_)
      return;
    if (const auto create = reinterpret_cast<PFN_D3D12_CREATE_DEVICE>(GetProcAddress(library_, "D3D12CreateDevice")))
      create(nullptr, D3D_FEATURE_LEVEL_11_0, IID_PPV_ARGS(&device_));
  }
  Runtime(const Runtime &) = delete;
  ~Runtime() {
    device_.Reset(); // NEEDED
    if (library_)
      FreeLibrary(library_); // BUG(device_)
  }
  bool IsAvailable() const { return device_ != nullptr; }

private:
  HMODULE library_;
  ComPtr<ID3D12Device> device_;
};

int main() { return Runtime().IsAvailable() ? 0 : 1; }
