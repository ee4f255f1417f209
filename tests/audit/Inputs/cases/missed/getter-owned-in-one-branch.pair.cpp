// The getter's result is given a reference of its own in one branch, and never released.
#include <windows.h>
#include <d3d12.h>
#include <dxgi1_6.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

struct View {
  ComPtr<ID3D12Resource> offscreen;
  ComPtr<IDXGISwapChain3> swapChain;
  bool IsOffscreen() const { return offscreen != nullptr; }
  ID3D12Resource *Target() const {
    if (IsOffscreen())
      return offscreen.Get();
    ID3D12Resource *buffer = nullptr;
    swapChain->GetBuffer(swapChain->GetCurrentBackBufferIndex(), IID_PPV_ARGS(&buffer));
    return buffer;
  }
};

UINT64 WidthOf(const View &view) {
  ID3D12Resource *target = view.Target(); // BUG(target)
  if (!target)
    return 0;
  const UINT64 width = target->GetDesc().Width;
  if (!view.IsOffscreen()) // NEEDED
    target->Release(); // NEEDED
  return width;
}
