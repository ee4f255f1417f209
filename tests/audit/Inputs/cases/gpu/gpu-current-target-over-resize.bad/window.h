#pragma once
#include <windows.h>
#include <d3d12.h>
#include <dxgi1_6.h>
#include <wrl/client.h>
#include <stdexcept>
#include <vector>

using Microsoft::WRL::ComPtr;

inline void ThrowIfFailed(HRESULT hr) {
  if (FAILED(hr))
    throw std::runtime_error("Direct3D call failed");
}

class RenderWindow {
public:
  explicit RenderWindow(IDXGISwapChain3 *chain);
  ID3D12Resource *BeginFrame();
  void OnSize(UINT width, UINT height); // The GPU is idle.

private:
  void AcquireBuffers();
  void DropBuffers();
  ComPtr<IDXGISwapChain3> swapChain;
  std::vector<ComPtr<ID3D12Resource>> buffers;
  ComPtr<ID3D12Resource> current;
};
