// Nothing is known of the handle, except that it is the same each time.
#include "gpu.h"

class Depth : Gpu {
public:
  Depth(ID3D12Device4 *device, IDXGIFactory4 *factory, HWND window,
        D3D12_CPU_DESCRIPTOR_HANDLE given)
      : device(device), view(given) {
    Make(device, factory, window);
    Grow();
  }
  ~Depth() { Drain(); }
  void Grow() {
    Drain(); // NEEDED
    MakeBuffer(device, depth); // BUG(depth)
    device->CreateDepthStencilView(depth.Get(), nullptr, view);
  }
  void Frame() {
    Drain();
    Open();
    list->ClearDepthStencilView(view, D3D12_CLEAR_FLAG_DEPTH, 1, 0, 0, nullptr);
    Show();
  }

private:
  ID3D12Device4 *device;
  ComPtr<ID3D12Resource> depth;
  D3D12_CPU_DESCRIPTOR_HANDLE view;
};

void Run(ID3D12Device4 *device, IDXGIFactory4 *factory, HWND window,
         D3D12_CPU_DESCRIPTOR_HANDLE given) {
  Depth depth(device, factory, window, given);
  depth.Frame();
  depth.Grow();
}
