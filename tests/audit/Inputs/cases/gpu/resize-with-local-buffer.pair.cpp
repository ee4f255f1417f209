// The back buffer that was fetched to read its size is still held at ResizeBuffers, which therefore fails.
#include <windows.h>
#include <d3d12.h>
#include <dxgi1_6.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

// The queue is idle.
HRESULT FitToWindow(IDXGISwapChain *swapChain, UINT width, UINT height) {
  ComPtr<ID3D12Resource> first;
  const HRESULT hr = swapChain->GetBuffer(0, IID_PPV_ARGS(&first));
  if (FAILED(hr))
    return hr;
  const D3D12_RESOURCE_DESC now = first->GetDesc();
  first.Reset(); // NEEDED
  if (now.Width == width && now.Height == height)
    return S_OK;
  return swapChain->ResizeBuffers(0, width, height, now.Format, 0); // BUG(first)
}
