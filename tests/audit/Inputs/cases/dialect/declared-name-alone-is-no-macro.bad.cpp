// LACKS-HEADER
#include <absent/window.h>
#include <d3d12.h>

class Renderer {
public:
  explicit Renderer(ID3D12Device *device) {
    device->CreateFence(0, {}, IID_PPV_ARGS(&first));
    device->CreateFence(0, {}, IID_PPV_ARGS(&second)); // BUG(second)
    window;
  }
  ~Renderer() {
    if (first)
      first->Release();
  }

private:
  ui::Window *window;
  ID3D12Fence *first = nullptr, *second = nullptr;
};
