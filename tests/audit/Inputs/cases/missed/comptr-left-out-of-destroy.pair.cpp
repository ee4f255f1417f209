// Destroy resets every ComPtr but one and unloads the library, so that one is released into unloaded code.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

class Backend {
public:
  bool Create() {
    library_ = LoadLibraryW(L"d3d12.dll");
    const auto create = reinterpret_cast<PFN_D3D12_CREATE_DEVICE>(GetProcAddress(library_, "D3D12CreateDevice"));
    const D3D12_COMMAND_QUEUE_DESC desc = {};
    return create && SUCCEEDED(create(nullptr, D3D_FEATURE_LEVEL_11_0, IID_PPV_ARGS(&device_))) &&
           SUCCEEDED(device_->CreateCommandQueue(&desc, IID_PPV_ARGS(&queue_))) &&
           SUCCEEDED(device_->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence_))); // BUG(fence_)
  }
  void Destroy() {
    fence_.Reset(); // NEEDED
    queue_.Reset();
    device_.Reset();
    if (library_)
      FreeLibrary(library_);
    library_ = nullptr;
  }

private:
  HMODULE library_ = nullptr;
  ComPtr<ID3D12Device> device_;
  ComPtr<ID3D12CommandQueue> queue_;
  ComPtr<ID3D12Fence> fence_;
};

int main() {
  Backend backend;
  const bool works = backend.Create();
  backend.Destroy();
  return !works;
}
