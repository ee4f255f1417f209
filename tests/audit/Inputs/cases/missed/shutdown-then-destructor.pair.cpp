// Shutdown does not clear the field, and runs twice: once from main, and once from the destructor.
#include <windows.h>
#include <d3d12.h>
#include <memory>

class Graphics {
public:
  bool Init() { return SUCCEEDED(D3D12CreateDevice(nullptr, D3D_FEATURE_LEVEL_11_0, IID_PPV_ARGS(&device_))); }
  void Shutdown() {
    if (device_)
      device_->Release(); // BUG(device_)
    device_ = nullptr; // NEEDED
  }
  ~Graphics() { Shutdown(); }

private:
  ID3D12Device *device_ = nullptr;
};

int main() {
  auto graphics = std::make_unique<Graphics>();
  if (!graphics->Init())
    return 1;
  graphics->Shutdown();
  return 0;
}
